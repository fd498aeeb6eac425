begins: '{bold:Empieza la partida {id}: {game}.}'
seed-hash: '{faint:Huella: {digits}}'
seed: '{faint:Semilla: {digits}}'
seed-hash-asked: 'Huella SHA-256 de la semilla: {digits}.'
your-turn:
  one: '{bold yellow:Te toca.} Tienes {count} segundo.'
  other: '{bold yellow:Te toca.} Tienes {count} segundos.'
their-turn:
  one: Turno de {names}, con {count} segundo.
  other: Turno de {names}, con {count} segundos.
no-turns: Ahora mismo no corre el reloj de nadie.
hurry:
  one: '{yellow:Te queda {count} segundo; después se jugará por ti.}'
  other: '{yellow:Te quedan {count} segundos; después se jugará por ti.}'
hurry-or-settle:
  one: '{yellow:Te queda {count} segundo; después la ronda se liquida tal como está.}'
  other: '{yellow:Te quedan {count} segundos; después la ronda se liquida tal como está.}'
timed-out: Se acaba el tiempo y la ronda se liquida tal como está.
you-ran-out: Se te acaba el tiempo y se juega por ti.
you-are-absent: Se juega por ti. Tus turnos serán cortos hasta que escribas algo.
ran-out: A {name} se le acaba el tiempo y se juega en su lugar.
moves: 'Puedes jugar: {,moves}.'
some-moves: 'Puedes jugar: {,moves} y {more} más, que verás con `jugadas`.'
no-moves: Ahora no tienes ninguna jugada. Escribe `turno` para saber a quién le toca.
unknown-level: No hay bots de nivel «{typed}». Escribe `facil`, `normal` o `dificil`.
not-a-move: Eso no es una jugada de este juego. Escribe `jugadas` para ver las que tienes.
nothing-after: Esa pregunta se escribe sin nada detrás.
no-such-question: 'Este juego no tiene eso. Puedes preguntar: {,names}.'
really-give-up: Si abandonas, pierdes. ¿Abandonas?
playing-on: Sigues en la partida.
you-give-up: Abandonas.
gives-up: '{name} abandona.'
out: La partida sigue sin ti. Escribe `ver {id}` para mirarla.
win:
  one: Gana {names} {reason}.
  other: Ganan {names} {reason}.
draw: Empate {reason}.
pays: La ronda paga ×{#times} {reason}.
ending: '{bold:{verdict}}'
ending-won: '{bold green:¡Victoria! {verdict}}'
ended-elsewhere: Ha terminado la partida {id}, en la que jugaste.
cancelled:
  dissolved: Se ha disuelto el desafío. No cuenta para nadie.
  annulled: La administración ha anulado la partida. No cuenta para nadie.
  time-limit: La partida ha superado su tiempo máximo y se cancela. No cuenta para nadie.
  deserted: Solo quedan bots, así que la partida se cierra.
  failed: La partida se cancela por un fallo del servidor. No cuenta para nadie.
already-over: Esa partida ya ha terminado para ti.
resumed: Sigues {doing}.
paused: La partida está en pausa tras un reinicio del servidor. Seguirá cuando vuelvan quienes faltan o se agote la espera.
goes-on: '{bold:La partida continúa.}'
link-down: '{name} pierde la conexión, pero sigue en la partida.'
link-back: '{name} vuelve a conectarse.'
watching: Miras la partida {id} ({game}). Escribe `salir` para dejar de mirar.
stopped-watching: Dejas de mirar la partida.
not-found: No hay ninguna partida {id}. Escribe `mesas`, o `listar` en una sala de desafíos, para ver las que hay.
finished: La partida {id} ya ha terminado. Escribe `exportar {id}` para obtener su registro.
still-running: La partida {id} sigue en juego y su semilla aún es secreta. Escribe `ver {id}` para mirarla.
no-such-format: 'La partida {id} no se exporta en ese formato. Escribe `exportar {id}` seguido de `{|names}`.'
record-secret: El registro de la partida {id} descubriría lo que sus jugadores no enseñaron, así que es solo para ellos. Escribe `repeticion {id}` para verla como espectador.
record-too-long: El registro pasa de {#most} bytes, el máximo que se envía por aquí. Pide a la administración que ejecute `exportar {id}` en la consola.
not-playing: No estás jugando ninguna partida. Escribe `practicar` en una sala de desafíos para empezar una.
not-following: No juegas ni miras ninguna partida. Escribe `ver <id>` para mirar una.
cannot-annul: 'No puedes anular esa partida: la juega {name}, cuyo rango no es inferior al tuyo.'
private: La partida {id} es privada. Cuando termine podrás verla con `repeticion {id}`.
never-annulled: La partida {id} se juega contra la banca y puede estar ya decidida. Si expulsas a quien la juega, se liquida tal como está.
annulled: Partida {id} anulada.
draws:
  not-in-this-game: En este juego no se acuerdan tablas. Sigue jugando o escribe `abandonar`.
  bots-decline: Un bot nunca acepta tablas. Sigue jugando o escribe `abandonar`.
  already-offered: Ya has ofrecido tablas. Espera la respuesta.
  you-offer: Ofreces tablas.
  offers: '{name} ofrece tablas. Responde `si` o `no`, o sigue jugando.'
  too-soon:
    one: Ya ofreciste tablas. Podrás repetirlo dentro de {count} jugada.
    other: Ya ofreciste tablas. Podrás repetirlo dentro de {count} jugadas.
guide:
  play: '{bold:Cómo se juega}'
  win: '{bold:Cómo se gana}'
  pays: '{bold:Qué paga}'
  play-in-prose: '{bold:Cómo se juega:} {+texts}'
  win-in-prose: '{bold:Cómo se gana:} {+texts}'
  pays-in-prose: '{bold:Qué paga:} {+texts}'
  command: «{words}»
options:
  brief: Combate breve
  guide: Guía junto al tablero
  fingerprint: Huella y semilla en cada partida
topic:
  title: Partidas
  text: >-
    En una partida, escribe la jugada sin más. Preguntar no gasta el turno, y una jugada rechazada tampoco. Si se te acaba el tiempo o pierdes la conexión, se juega por ti.
and-more: '{#more} más'
team-talk:
  heard: '{cyan:[Grupo]} {name}: {words}'
  own: '{cyan:[Grupo]} Dices: {words}'
  no-team: Ahora no juegas con ningún equipo. Para hablar, usa `decir`.
help:
  grupo:
    usage: grupo <mensaje>
    summary: Habla solo con tu equipo o tu pareja.
    example: grupo voy por el norte
  jugar:
    usage: jugar <jugada>
    summary: Hace una jugada; también vale escribirla sin más.
    example: jugar b2
  abandonar:
    usage: abandonar [si]
    summary: Te rindes; con «si» no pide confirmación.
    example: abandonar si
  tablas:
    usage: tablas
    summary: Ofrece o acepta un empate, en los juegos que lo admiten.
    example: tablas
  ver:
    usage: ver <id|nombre>
    summary: Miras una partida, o la que juega alguien. Quienes juegan no te oyen.
    example: ver 1
  guia:
    usage: guia [on|off]
    summary: Repite cómo se juega, o muestra u oculta la guía junto al tablero.
    example: guia off
  breve:
    usage: breve [on|off]
    summary: Resume cada asalto en una línea.
    example: breve on
  tablero:
    usage: tablero
    summary: Muestra el tablero; con lector de pantalla, lo describe.
    example: tablero
  fila:
    usage: fila <número>
    summary: Dice qué hay en una fila.
    example: fila 3
  columna:
    usage: columna <letra>
    summary: Dice qué hay en una columna.
    example: columna c
  casilla:
    usage: casilla <casilla>
    summary: Dice qué hay en una casilla.
    example: casilla b2
  mano:
    usage: mano
    summary: Dice qué cartas o dados tienes.
    example: mano
  jugadas:
    usage: jugadas
    summary: Enumera las jugadas que puedes hacer.
    example: jugadas
  ultima:
    usage: ultima
    summary: Repite la última jugada.
    example: ultima
  turno:
    usage: turno
    summary: Dice a quién le toca y cuánto tiempo le queda.
    example: turno
  marcador:
    usage: marcador
    summary: Dice cómo va la partida.
    example: marcador
  huella:
    usage: huella
    summary: Da la huella de la semilla que decide el azar de la partida.
    details: Al acabar la partida da también la semilla. Si su SHA-256 es esta huella, nadie la cambió por el camino. Con `ajustes huella on` salen siempre las dos.
    example: huella
  exportar:
    usage: exportar <id> [formato]
    summary: Da el registro de una partida terminada.
    details: Guárdalo en un archivo y compruébalo con `palenque verify <archivo>`. Algunos juegos tienen además un formato propio, como `pgn` en el ajedrez.
    example: exportar 1
  anular:
    usage: anular <id>
    summary: Cancela una partida en juego, o retira los puntos, la valoración y el récord de una terminada.
    example: anular 7
  deshacer:
    usage: deshacer
    summary: Pide deshacer tu última jugada, o acepta que lo haga tu rival.
    details: Vale en los juegos de tablero sin azar ni secretos, contra un bot o en una mesa que no puntúa y sin apuesta. Un bot siempre acepta.
    example: deshacer
  espectadores:
    usage: espectadores
    summary: Dice quién mira la partida.
    example: espectadores
  comentar:
    usage: comentar <mensaje>
    summary: Habla solo con quienes miran la misma partida que tú.
    example: comentar qué buena jugada
cannot-show: '{red:No se ha podido mostrar esto por un fallo del servidor.} La partida sigue.'
ended-meanwhile: Terminó la partida {id} ({game}).
clock:
  face: '{name} {time}'
  prompt: '[{,clocks}]'
  your-turn: '{bold yellow:Te toca.} Relojes: {,clocks}.'
  their-turn: 'Turno de {name}. Relojes: {,clocks}.'
  hurry:
    one: '{yellow:Te queda {count} segundo en el reloj.}'
    other: '{yellow:Te quedan {count} segundos en el reloj.}'
  your-flag: Se te acaba el tiempo.
  flag: A {name} se le acaba el tiempo.
takebacks:
  not-in-this-game: 'En este juego no se deshacen jugadas: solo en los de tablero sin azar ni secretos.'
  not-here: En esta partida no se deshacen jugadas. Se puede contra un bot, o en una mesa con `puntua=no` y sin apuesta.
  no-move: No tienes ninguna jugada que deshacer.
  too-many:
    one: Solo se puede deshacer {count} vez por partida.
    other: Solo se puede deshacer {count} veces por partida.
  already-asked: Ya has pedido deshacer. Espera la respuesta.
  too-soon:
    one: Ya pediste deshacer. Podrás repetirlo dentro de {count} jugada.
    other: Ya pediste deshacer. Podrás repetirlo dentro de {count} jugadas.
  you-ask: Pides a {name} deshacer tu última jugada.
  asks:
    one: '{name} pide deshacer su última jugada. Responde `si` o `no`, o sigue jugando.'
    other: '{name} pide deshacer las últimas {count} jugadas. Responde `si` o `no`, o sigue jugando.'
  done:
    one: Se deshace la última jugada, y vuelve a mover {name}.
    other: Se deshacen las últimas {count} jugadas, y vuelve a mover {name}.
how-to-check: '{faint:El azar ya está fijado: compruébalo con `huella`.}'
seed-asked: |-
  Semilla: {digits}.
  Escribe `exportar {id}` para obtener el registro.
your-move: '{bold yellow:Te toca.}'
plays-nothing: '{name} no está jugando ninguna partida. Escribe `mesas` para ver las que hay.'
rematch: Empieza la revancha de {names}. Escribe `ver {id}` para mirarla.
watchers:
  heard: '{cyan:[Espectadores]} {name}: {words}'
  own: '{cyan:[Espectadores]} Dices: {words}'
  none: Nadie mira esta partida.
  list:
    one: Mira la partida {names}.
    other: Miran la partida {names}.
  only: Solo comenta quien mira una partida. Escribe `ver <nombre>` para mirar una, o habla con `decir`.
levels:
  facil:
    word: facil
    name: Fácil
  normal:
    word: normal
    name: Normal
  dificil:
    word: dificil
    name: Difícil
