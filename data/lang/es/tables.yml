friendly: sin apuesta
for-stake: por {sum}
no-stake: amistosa
taken: '{taken} de {seats}'
seats: { one: '{count} asiento', other: '{count} asientos' }
seat-range: '{least} a {most}'
with-icon: '{icon} {name}'
command: '`{word}`'
families: { board: tablero, cards: cartas, dice: dados, quick: rápido }
states:
  open: abierta
  duel: con invitación
  countdown: a punto de empezar
  running: en juego
columns:
  id: Id
  game: Juego
  command: Orden
  family: Tipo
  players: Jugadores
  host: De
  stake: Apuesta
  state: Estado
  table: Mesa
  room: Lugar
  with: Con
  result: Resultado
  when: Cuándo
  rating: Rating
  sum: Saldo
doing:
  waiting: esperando en la mesa {id}
  playing: jugando en la mesa {id} ({game})
games-hint: Escribe la orden de un juego para ver cómo se juega, o pruébalo ya con `<orden> bot`.
tables-hint: Escribe `unirse <id>` para sentarte a una mesa abierta, o `ver <id>` para mirar una en juego.
no-tables: No hay ninguna mesa. Escribe `juegos` para elegir uno y abrir la tuya.
more-tables:
  one: Hay {count} mesa más. Escribe `mesas {next}` para verla.
  other: Hay {#count} mesas más. Escribe `mesas {next}` para seguir.
lobby:
  title: '{bold:{game}}, para {players} jugadores.'
  commands: |-
    Abre una mesa con `{word} crear [apuesta]`.
    Invita a alguien con `{word} duelo <nombre> [apuesta]`.
    Practica con `{word} bot [facil|normal|dificil]`.
    Cambia las reglas con `{word} opciones`.
ask-stake: 'Apuesta (0 es amistosa; si no, {#least} o más; tienes {held}; `cancelar` sale):'
how-many-seats: ¿Cuántos asientos?
unknown-game: No conozco ese juego. Escribe `juegos` para verlos.
disabled: '{game} está desactivado ahora. Escribe `juegos` para ver los demás.'
wrong-seats: '{game} se juega entre {|counts} jugadores. Cambia los asientos o los invitados.'
stake-too-low: La apuesta mínima es {#least}. Escribe eso o más, o `0` para una partida amistosa.
no-stake-with-bots: Contra bots no se apuesta. Abre una mesa con apuesta `0`, o espera a otra persona.
own-table: Ya estás en la mesa {id}. Escribe `cancelar` para dejarla.
already-started: La mesa {id} ya no admite a nadie. Escribe `ver {id}` para mirarla.
not-started: La mesa {id} aún no ha empezado. Escribe `unirse {id}` para sentarte.
not-invited: La mesa {id} es solo para sus invitados. Escribe `mesas` para ver las abiertas.
seat-kept: El último asiento es para {name}. Escribe `mesas` para ver otras.
no-such-table: No hay ninguna mesa {id}. Escribe `mesas` para ver las que hay.
no-invitation: No tienes ninguna invitación. Escribe `mesas` para ver las abiertas.
which-invitation: 'Escribe también de quién es la invitación: {|names}.'
host-only: Eso lo decide {name}, que abrió la mesa. Escribe `salir` para levantarte.
about-to-start: La partida está a punto de empezar. Escribe `salir` si ya no quieres jugarla.
too-few: '{game} se juega entre {|counts}, y en la mesa hay {taken}. Espera a alguien más o escribe `rellenar`.'
nothing-to-cancel: No esperas en ninguna mesa. Para dejar una partida, escribe `abandonar`; para cancelar un desafío, `disolver`.
no-last-table: Aún no has jugado en ninguna mesa. Escribe `juegos` para elegir una.
request:
  seats: Los asientos son un número, como `asientos=4`.
  pace: El ritmo es `ritmo=lento` o `ritmo=normal`.
  too-many: Tras la apuesta solo va la moneda, como en `100 oro`. Los nombres van antes, y los asientos se piden con `asientos=N`.
duel:
  nobody: Escribe a quién invitas, como en `duelo Ana 100`.
  seats: Un duelo tiene un asiento para ti y uno por invitado. Quita `asientos=`.
  oneself: Ese es tu nombre. Escribe el de la persona a quien invitas.
  twice: Has nombrado dos veces a {name}. Escribe cada nombre una vez.
  ignored: '{name} no acepta tus invitaciones. Invita a otra persona.'
  needs-all: Un duelo empieza cuando aceptan todos los invitados. Espera, o escribe `cancelar`.
partner:
  no-pairs: '{game} entre {seats} no se juega por parejas. Quita `pareja=`.'
  not-a-guest: Tu pareja tiene que ser otra persona y, en un duelo, estar invitada. Cambia `pareja=`.
news:
  you-open: Abres la mesa {id} de {game}, {stake} ({taken} de {seats}). Espera a alguien, o ciérrala con `cancelar`.
  you-invite: Invitas a {guests} a la mesa {id} de {game}, {stake}. Hay {time} para aceptar; `cancelar` la cierra.
  invited: '{bold yellow:{host} te invita a jugar a {game}, {stake}.} Escribe `aceptar` o `rechazar`: tienes {time}.'
  opens: '{host} abre una mesa de {game}, {stake}. Escribe `unirse {id}`.'
  sits-at-spot: '{host} se sienta a jugar a {game}, {stake}. Escribe `sentarse {spot}`.'
  spot-open: 'Mesa {spot}: {names}, a la espera de rival, {stake} ({taken} de {seats}). Escribe `sentarse {spot}`.'
  spot-in-play: 'Mesa {spot}: partida de {names}. Escribe `ver {id}`.'
  you-sit: Te sientas a la mesa {id} de {game}, {stake} ({taken} de {seats}).
  sits: '{name} se sienta ({taken} de {seats}).'
  you-stand: Te levantas de la mesa {id}.
  stands: '{name} se levanta ({taken} de {seats}).'
  waiting: 'Mesa {id} de {game}, {stake} ({taken} de {seats}): {names}. Escribe `salir` para levantarte.'
  countdown: La partida empieza en {time}.
  you-close: Cierras la mesa {id}.
  you-decline: Rechazas la invitación de {host}.
  refunded: Recuperas {sum}.
  closed:
    left: '{name} se va, y la mesa {id} se cierra.'
    declined: '{name} rechaza la invitación, y la mesa {id} se cierra.'
    expired: La mesa {id} no se ha llenado a tiempo y se cierra.
  reopened: La mesa {id} vuelve a estar abierta ({taken} de {seats}).
  you-are-removed: '{name} te echa de la mesa {id}.'
  you-remove: Echas a {name} de la mesa {id}.
pot:
  won: '{bold green:Te llevas {sum}} (bote de {#pot}, comisión de {#fee}). Tienes {balance}.'
  lost: Pierdes {sum}. Tienes {balance}.
  returned: Recuperas {sum}. Tienes {balance}.
spots:
  free: 'Mesas libres: {names}. Escribe por ejemplo `sentarse {example}`.'
  none-here: Aquí no hay mesas. Escribe `ir taberna`, o `juegos` para abrir una donde estés.
  which: 'Escribe a qué mesa te sientas: {|names}.'
  other-stake: En esa mesa se juega por {sum}. Escribe `sentarse {spot}` para aceptarlo.
  none: No hay ninguna mesa colocada.
  unknown: No hay ninguna mesa con ese nombre. Escribe `mesa lista` para verlas.
  bad-name: El nombre de una mesa tiene hasta {most} letras, cifras o guiones, y empieza por una letra. Escribe otro.
  name-taken: Ya hay una mesa {name}. Escribe otro nombre después del juego.
  which-room: 'Escribe el juego, el nombre de la mesa y el lugar, que puede ser {|names}.'
  placed: 'Colocas la mesa {name} en este lugar: {room}.'
  removed: 'Quitas la mesa {name} de este lugar: {room}.'
history:
  several: '{name} y {count} más'
  wins: '{green:victoria}'
  draws: empate
  losses: '{red:derrota}'
  none: '{name} aún no ha terminado ninguna partida.'
  hint: Escribe `repeticion <id>` para ver una paso a paso.
  annulled: anulada
  gained: gana {sum}
  lost: pierde {sum}
  record: ganadas {wins}, empatadas {draws}, perdidas {losses}
  totals: 'Partidas: {record}.'
  casino: 'Rondas de casino: {record}.'
  rival: 'Contra {name}: {record}.'
replay:
  title: '{bold:Repetición de la partida {id}: {game}.} Intro avanza; también valen `atras`, un número, `fin`, `tablero` y `salir`.'
  prompt: Paso {index} de {last} >
  over: Fin de la repetición.
  unknown: No hay ninguna partida {id} que repetir. Escribe `historial` para ver las tuyas.
  too-long: La partida {id} pasa de {#most} jugadas, el máximo que se repite aquí. Escribe `exportar {id}` para obtener su registro.
  game-gone: La partida {id} es de un juego que este servidor no tiene, así que no se puede repetir aquí.
topic:
  title: Mesas
  text: >-
    En una mesa se juega por el bote: cada cual pone la misma apuesta y quien gana se lo lleva, menos una comisión. Un empate, o irse antes de empezar, lo devuelve todo. Quien abre la mesa puede `empezar` antes de que se llene o, si no hay apuesta, `rellenar` con bots.
games-topic:
  title: Juegos de mesa
  text: Cada juego tiene su orden. Escríbela a secas para ver cómo se juega.
help:
  juegos:
    usage: juegos
    summary: Muestra los juegos de mesa.
    example: juegos
  mesas:
    usage: mesas [página]
    summary: Muestra las mesas abiertas y en juego.
    example: mesas
  game:
    term: <juego>
    usage: <juego> [crear|duelo <nombres>|bot] [apuesta] [moneda]
    summary: Abre una mesa de un juego, invita a alguien o juega contra un bot.
    details: 'Opciones: `asientos=N`, `ritmo=lento` (turnos tres veces más largos) y, por parejas, `pareja=<nombre>`. `<juego> opciones` muestra las reglas de la casa, como `puntos=30`, `reloj=5+3` o `puntua=no`.'
    example: ajedrez duelo Ana 100
  unirse:
    usage: unirse [id]
    summary: Te sienta a una mesa y retiene la apuesta; sin id, enumera las abiertas.
    example: unirse 3
  aceptar:
    usage: aceptar [nombre]
    summary: Acepta una invitación y retiene la apuesta.
    example: aceptar Ana
  rechazar:
    usage: rechazar [nombre]
    summary: Rechaza una invitación.
    example: rechazar Ana
  cancelar:
    usage: cancelar
    summary: Deja la mesa en la que esperas; si es tuya, la cierra.
    example: cancelar
  sentarse:
    usage: sentarse <mesa> [apuesta]
    summary: Te sienta a una mesa del lugar, a la vista de todos.
    example: sentarse ajedrez
  revancha:
    usage: revancha
    summary: Ofrece o acepta repetir tu última mesa, con la misma apuesta.
    example: revancha
  historial:
    usage: historial [nombre]
    summary: Muestra las últimas partidas.
    example: historial
  repeticion:
    usage: repeticion <id>
    summary: Repasa una partida terminada, paso a paso.
    example: repeticion 3
  mesa:
    usage: mesa colocar <juego> [nombre] [lugar] | quitar <nombre> | lista
    summary: Coloca, quita o muestra las mesas fijas.
    example: mesa colocar ajedrez ventana
barred: Ya no puedes volver a la mesa {id}. Escribe `mesas` para ver otras.
ignored: '{name} no te admite en su mesa. Escribe `mesas` para ver otras.'
