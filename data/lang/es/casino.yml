doing: jugando a {game} en el casino
percent: '{#value}%'
begins: '{bold:Ronda {id}: {game}.} Apuestas {stake}. RTP: {rtp}.'
blocked: Sal del juego con `{word} salir` primero.
not-playing: No estás en ninguna ronda de ese juego. Escribe `casino` para ver los que hay.
unknown-game: En el casino no hay ningún juego con ese nombre. Escribe `casino` para verlos.
disabled: 'El juego {game} está desactivado por ahora. Escribe `casino` para ver los demás juegos.'
all-closed: Todos los juegos del casino están desactivados. Escribe `juegos` para ver los de mesa.
no-currency: No tienes ninguna moneda con la que puedas apostar. Escribe `saldo` para ver tu bolsa.
ask-stake: Tienes {held}. ¿Cuánto apuestas? (mínimo {#least}; `cancelar` sale)
only-a-stake: Este juego solo necesita una cantidad. Escribe, por ejemplo, `{word} 100`.
stake-too-low: La apuesta mínima es {#least}. Escribe una cantidad mayor.
stake-too-high: La apuesta máxima es {#most}. Escribe una cantidad menor.
too-soon: Acabas de apostar. Espera {wait} y vuelve a intentarlo.
cannot-raise: Esa jugada cuesta {needed} más y no te alcanza. La ronda sigue; escribe `jugadas` para elegir otra.
settled-meanwhile: 'Tu ronda {id} del casino se liquidó tal como la dejaste:'
refunded-meanwhile: Tu ronda {id} del casino se anuló al reiniciarse el servidor, y recuperaste tu apuesta de {sum}.
catalogue:
  title: Casino
  detail: '`{word}`, RTP {rtp}'
  hint: Elige un juego, o apuesta directamente con su orden y una cantidad.
croupier:
  greeting: 'El crupier alisa el tapete: «Hagan juego. ¿Qué va a ser?»'
  whom: Esa orden es para el crupier (`hablar crupier`). Para charlar con los demás, usa `decir`.
  elsewhere: Aquí no hay crupier. Ve a verlo con `ir {room}`, o escribe `casino` para jugar desde aquí.
  look: Chaleco negro, pajarita y unas manos que no paran. Ha visto ganar y perder fortunas sin mover una ceja. Escribe `hablar crupier` para jugar.
items:
  none: En este juego se apuesta un objeto, y no llevas ninguno. Se ganan en las `tragaperras`.
  unknown: En este juego se apuesta un objeto, y no conozco ese. Mira los tuyos con `inventario`.
  not-enough: Quieres apostar {needed} y tienes {#held}. Mira lo que llevas con `inventario`.
  which: ¿Qué objeto apuestas?
  how-many: Tienes {held}. ¿Cuánto apuestas? (`cancelar` sale)
frame:
  title: '{bold bright-yellow:{game}}'
  stake: '{stake} · RTP {rtp}'
plaque:
  win: GANASTE {net} ({multiplier})
  draw: EMPATE
  loss: PERDISTE {lost}
verdict:
  win: '{bold green:GANASTE} {net} {reason}: cobras {paid} ({multiplier}).'
  draw: '{bold:EMPATE} {reason}: recuperas {paid}.'
  loss: '{bold red:PERDISTE} {lost} {reason}.'
  partial-loss: '{bold red:PERDISTE} {lost} {reason}: de {#staked}, recuperas {#back} ({multiplier}).'
again:
  title: ¿Otra ronda?
  offer: ¿Otra ronda? Escribe `otra vez` ({stake}), `cambiar apuesta` o `salir`.
  confirm: La ronda ya terminó. ¿Apuestas {stake} en otra?
  too-late: La ronda ya terminó. Escribe `otra vez` si quieres jugar otra.
  words: { again: otra vez, change: cambiar apuesta, leave: salir }
limit:
  none: No tienes límite de pérdidas. Puedes ponerte uno diario con `limite 500`.
  is: Tu límite de pérdidas es de {limit} al día. Lo perdido hoy suma {#lost}.
  will-rise: Subirá a {limit} dentro de {wait}, al cambiar el día.
  will-end: Desaparecerá dentro de {wait}, al cambiar el día.
  would-pass: Podrías superar tu límite de pérdidas, de {limit} al día. Hoy puedes arriesgar {#left} más como mucho.
  reached: Has llegado a tu límite de pérdidas, de {limit} al día. Podrás volver a apostar dentro de {wait}.
seed:
  promise: 'La semilla de tu próxima ronda ya está fijada. Esta es su huella SHA-256:'
  phrase: 'Se mezclará con tu frase: {phrase}'
  no-phrase: Escribe `semilla <frase>` para mezclar con ella una frase tuya.
  too-long: La frase puede tener hasta {most} caracteres. Escribe una más corta.
stats:
  game: Juego
  rounds: Rondas
  took: Cobrado
  paid: Pagado
  return: Retorno
  none: Aún no ha terminado ninguna ronda.
page:
  title: '{bold:{game}}, contra la banca. RTP: {rtp}.'
  money: Escribe `{word} 100` para apostar, y `{word} salir` para liquidar la ronda.
  item: Escribe `{word}` para apostar un objeto, y `{word} salir` para liquidar la ronda.
topic:
  title: Casino
  text: >-
    Juegas contra la banca desde cualquier sitio, en un reservado. El RTP es la parte de lo apostado que vuelve a la larga, y un multiplicador incluye la apuesta. Si sales, dejas pasar el tiempo o pierdes la conexión, la ronda se liquida tal como está.
help:
  casino:
    usage: casino
    summary: Muestra los juegos del casino para elegir uno.
    example: casino
  game:
    usage: <juego> [cantidad] [opción]
    summary: Apuesta en un juego del casino; lo que falte se pregunta.
    details: Con `<juego> salir` liquidas la ronda tal como está.
    example: minas 100 3
  hablar:
    usage: hablar crupier
    summary: Pide al crupier del casino que te enseñe los juegos.
    example: hablar crupier
  limite:
    usage: limite [cantidad|quitar] [moneda]
    summary: Fija cuánto puedes perder al día en el casino y las tragaperras.
    details: Si lo bajas, se aplica al instante; si lo subes o lo quitas, al día siguiente, en la hora del servidor.
    example: limite 500
  semilla:
    usage: semilla [frase|quitar]
    summary: Muestra la huella de tu próxima semilla, o le añade una frase tuya.
    details: La semilla se revela al acabar la ronda. Compruébala con `exportar <id>` y `palenque verify`. La frase queda a la vista en el registro.
    example: semilla trébol de cuatro hojas
  casinoadmin:
    usage: casinoadmin reload|stats
    summary: Recarga la configuración, o muestra lo que cada juego ha cobrado y pagado.
    example: casinoadmin stats
at-least: desde {rtp}
ask-option: '{question} (`cancelar` sale)'
