symbols:
  cherry: cereza
  lemon: limón
  plum: ciruela
  bell: campana
  bar: barra
  seven: siete
  wild: comodín
  blank: hueco
lever: Palanca
standing: Tres rodillos y una línea, que paga hasta {highest}.
turning: Los rodillos giran...
stopped: El rodillo {reel} se para en {bold:{symbol}}...
landed: 'Salen {symbols}: {verdict}.'
pays: paga {bold:{multiplier}}
nothing: sin premio
guide:
  play: Escribe `girar`.
  runs: Pagan dos o tres iguales seguidos, desde la izquierda.
  wild: El comodín vale por cualquier símbolo.
  pays: 'Veces la apuesta, con dos y con tres:'
  prize: '{symbol}: {#two} y {bold:{#three}}.'
reasons:
  landed: al pararse los rodillos
button: girar
