name: Palenque
rooms:
  sala:
    name: Sala de desafíos
    article: la
    description: |-
      Una nave de piedra con el suelo cubierto de arena. De las vigas cuelgan los estandartes de quienes vencieron aquí, y aún queda sitio para el tuyo.
      Escribe `practicar` para luchar ya, `organizar` para lanzar un desafío o `listar` para ver los que hay.
    things:
      arena: La rastrillan cada mañana, y cada noche vuelve a estar llena de huellas.
      vigas: Vigas de roble ennegrecido, de muro a muro. Aguantan el tejado y los estandartes.
  sala2:
    name: Sala alta
    article: la
    description: |-
      Un desván de tablas gastadas, lejos del griterío de abajo. Aquí se saldan las cuentas que no necesitan público.
      Tiene sus propios desafíos: escribe `listar`, `organizar` o `practicar`.
    things:
      tablas: Crujen a cada paso. Por las rendijas se ve la arena de abajo.
  plaza:
    name: Plaza Mayor
    article: la
    description: |-
      Una fuente murmura entre soportales y naranjos. Por aquí pasa todo el mundo, y cada victoria crece un poco cada vez que se cuenta.
      Escribe `decir hola` para charlar, o `quien` para saber quién anda por ahí.
    things:
      fuente: Cuatro caños de bronce y un pilón con verdín. Las monedas del fondo son de quienes iban camino del casino.
      soportales: Dan sombra a los corrillos. En las columnas hay retos escritos con tiza.
      naranjos: Huelen a azahar. Las naranjas son amargas, y todo el mundo lo comprueba una vez.
  taberna:
    name: Taberna del Gallo
    article: la
    description: |-
      Huele a leña y a guiso. Las mesas de roble guardan las muescas de mil partidas, y siempre hay alguien dispuesto a añadir otra.
      Escribe `juegos` para ver a qué se juega, o `mesas` para ver quién busca rival.
    things:
      mesas: Roble macizo, con una muesca por cada partida ganada. Escribe `mesas` para ver quién busca rival.
      guiso: El puchero lleva al fuego desde que abrió la taberna. Nadie pregunta qué tiene dentro.
      gallo: Es de hojalata y preside la barra. Le falta media cresta, por una apuesta.
  casino:
    name: Casino
    article: el
    description: |-
      Las lámparas de latón alumbran los tapetes verdes y las cortinas de los reservados. Al fondo, un crupier cuenta fichas.
      Escribe `hablar crupier` o `casino` para jugar contra la banca.
    things:
      lamparas: Dan la misma luz dorada de día que de noche. Aquí no hay relojes.
      tapetes: Paño verde, gastado donde se apoyan los codos. Escribe `casino` para elegir juego.
      reservados: Tras cada cortina de terciopelo hay una mesa para una sola persona. Nadie ve lo que ganas ni lo que pierdes.
      fichas: Se apilan por colores, casi todas del lado de la banca.
  juegos:
    name: Patio de juegos
    article: el
    description: |-
      Un patio de farolillos y toldos a rayas. El suelo está gastado de tanto ir y venir con la última moneda.
      Escribe `tragaperras` para ver todas las máquinas.
    things:
      farolillos: Son de papel de colores, y tiemblan cada vez que cae un bote.
      toldos: A rayas rojas y blancas, descoloridos por el sol.
      suelo: Los pasos han abierto un surco que lleva derecho a la máquina. No queda ni una moneda.
with-article: '{article} {name}'
without-article: «{name}»
directions:
  norte: '`norte`'
  sur: '`sur`'
  este: '`este`'
  oeste: '`oeste`'
  noreste: '`noreste`'
  noroeste: '`noroeste`'
  sureste: '`sureste`'
  suroeste: '`suroeste`'
  arriba: '`arriba`'
  abajo: '`abajo`'
title: '{bold yellow:{name}}'
exit: '{direction} ({name})'
exits: 'Salidas: {ways}.'
no-exits: No hay salidas. Escribe `ir` para elegir destino.
present: 'Aquí: {names}.'
crowd:
  one: 'Aquí: {,names} y {count} persona más.'
  other: 'Aquí: {,names} y {#count} personas más.'
first-steps: Escribe `ayuda` para dar tus primeros pasos, o `buscar` para encontrar rival.
logs-in: '{name} entra en el juego.'
logs-out: '{name} sale del juego.'
walks-off: '{name} se va hacia {towards}.'
goes-off: '{name} se va hacia {room}.'
arrives: '{name} llega desde {room}.'
appears: '{name} llega.'
comes-back: '{name} está de nuevo en {room}.'
back-in: 'Estás de vuelta: {bold:{room}}.'
room-gone: El lugar donde estabas ha desaparecido.
no-way: No hay salida hacia {towards}. {exits}
beyond: 'Hacia {towards}: {room}.'
not-here: '{name} no está aquí. Escribe `ficha {name}` para ver su ficha.'
nothing-like-that: No ves eso por aquí. Escribe `mirar` a secas, o con un nombre, una cosa o una dirección.
places: '{bold:Lugares.} Escribe `ir <lugar>`:'
place-here: '{name} (estás aquí)'
already-there: Ya estás en {room}.
which-place: Puede ser {|places}. Escribe alguna letra más.
no-such-place: No existe ese lugar. Escribe `ir` para ver los que hay.
place-typo: No existe ese lugar. ¿Querías decir `ir {place}`?
in-room: en {room}
link-down: '{doing}, sin conexión'
status: '{bold:{name}}, estás {where}.'
offer-to-disconnect: No estás en ninguna partida. ¿Quieres desconectar?
sheet:
  rank: 'Rango: {rank}.'
  age: Llegó a Palenque hace {age}.
  online: Ahora está {where}.
  offline: Ahora no está en el juego.
who:
  count:
    one: 'Hay {count} persona en el juego:'
    other: 'Hay {#count} personas en el juego:'
  name: Nombre
  where: Dónde
  ranked: '{name} ({rank})'
  more:
    one: Falta {count} nombre. Escribe `quien <letras>` para ver los que empiezan así.
    other: Faltan {#count} nombres. Escribe `quien <letras>` para ver los que empiezan así.
  nobody: No hay nadie en el juego con un nombre que empiece así. Escribe `quien` para ver quién está.
  titled: '{name}, {title}'
commands:
  look:
    usage: mirar [nombre|cosa|dirección]
    summary: Describe el lugar, a alguien, una cosa o lo que hay tras una salida.
    details: En una partida, muestra cómo va.
    example: mirar sur
  walk:
    usage: norte|sur|este|oeste|noreste|noroeste|sureste|suroeste|arriba|abajo
    summary: Camina por esa salida. Igual con `sur`, `este`, `arriba`...
    details: Se abrevian `n`, `s`, `e`, `o`, `ne`, `no`, `se`, `so`, `ar` y `ab`. Escribe `mirar` para ver las salidas.
    example: sur
  go:
    usage: ir [lugar]
    summary: Te lleva a un lugar del pueblo. A secas, dice cuáles hay.
    example: ir plaza
  who:
    usage: quien [letras]
    summary: Dice quién está en el juego y dónde.
    details: Con unas letras, solo muestra los nombres que empiezan por ellas.
    example: quien
  sheet:
    usage: ficha [nombre]
    summary: Muestra tu ficha o la de cualquier personaje.
    details: No hace falta que esté en el juego.
    example: ficha Ana
  status:
    usage: estado
    summary: Dice dónde estás y qué tienes entre manos.
    example: estado
  leave:
    usage: salir
    summary: Deja lo que estés jugando o viendo.
    details: Si no estás en nada, te pregunta si quieres desconectar.
    example: salir
  disconnect:
    usage: desconectar
    summary: Cierra la conexión. Tu personaje queda guardado.
    details: Si estás en una partida, conservas tu sitio mientras dure, pero el reloj sigue corriendo.
    example: desconectar
thing-elsewhere: Eso no está aquí, sino en {room}. Escribe `ir {id}`.
