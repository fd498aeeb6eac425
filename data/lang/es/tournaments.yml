topic:
  title: Torneos
  text: |-
    Un torneo enfrenta a sus jugadores de dos en dos, en un combate o en un juego de mesa, hasta que hay campeón. `torneos` los muestra, `torneo unirse <id>` te apunta y `torneo` abre un menú para organizar el tuyo.
    Cuando te toca, te sientas sin escribir nada. Si estás en otra cosa o sin conexión, se te espera un rato y después pierdes esa partida. Quien vuelve a faltar queda fuera.
    Las entradas forman un bote para los primeros, y se devuelven si sales antes del inicio o el torneo se suspende.
help:
  torneo:
    usage: torneo [<id> | crear <juego> [opciones] | unirse <id> | salir | empezar <id>]
    summary: Muestra tu torneo o un menú para organizar uno; con un número, su cuadro o su tabla.
    example: torneo crear ajedrez formato=suizo
    details: |-
      `formato=` es eliminatoria, suizo, liga o arena. También valen `plazas=8`, `partidas=3` (al mejor de), `entrada=100`, `bots=si`, `inicio=22:00`, `titulo="Mi copa"`, `rondas=5` en un suizo, `duracion=30m` en una arena y las opciones del juego. `premio=` y `puntuable` piden permiso.
      El truco se juega por parejas con `jugadores=4`: cada uno escribe `torneo unirse <id> pareja=<nombre>`.
      En una arena, `torneo pausa` te da un descanso y `torneo unirse <id>` lo termina.
      Quien organiza usa `torneo empezar <id>`, `torneo rellenar <id> [nivel]` para añadir bots y `torneo cancelar <id>`.
      La administración usa `torneo descalificar <id> <nombre>` y `torneo resultado <id> <nombre> gana|pierde|tablas`.
  torneos:
    usage: torneos
    summary: Muestra los torneos abiertos, en juego y recién terminados.
    example: torneos
usual-title: Torneo de {game}
heading: 'Torneo {id}: {title} ({terms}). {state}.'
doing: en la partida {id} del torneo {tournament}
terms:
  free: '{game}, {format}'
  paid: '{game}, {format}, entrada de {sum}'
formats:
  eliminatoria:
    name: eliminatoria
    summary: quien pierde queda fuera
  suizo:
    name: suizo
    summary: cada ronda, contra alguien con tus puntos
  liga:
    name: liga
    summary: todos contra todos
  arena:
    name: arena
    summary: una partida tras otra hasta agotar el tiempo
states:
  signup: Inscripción abierta
  running: En juego
  round: Ronda {round} de {rounds}
  over: Terminado
  cancelled: Suspendido
fields:
  id: Id
  title: Título
  terms: Juego
  state: Estado
  format: Formato
  rounds: Rondas
  duration: Duración
  games: Partidas por cruce
  entry: Entrada
  prize: Premio
  start: Inicio
  places: Plazas
  players: Inscritos
  left: Tiempo restante
  champion: Victoria de
options:
  rounds: rondas
  games: partidas
  places: plazas
  prize: premio
by-hand: cuando lo diga {name}
taken: '{taken} de {places}'
in-play: '{first} contra {second}, en juego: `ver {match}`.'
to-play: '{first} contra {second}, por empezar.'
none: No hay torneos ahora. Organiza uno con `torneo crear`.
how-to-join: '`torneo <id>` muestra uno, y `torneo unirse <id>` te apunta.'
join-alone: Para apuntarte, escribe `torneo unirse {id}`.
join-in-pairs: 'Se juega por parejas: cada uno escribe `torneo unirse {id} pareja=<nombre del otro>`.'
not-in-pairs: 'El torneo {id} es individual: escribe solo `torneo unirse {id}`. Uno de truco por parejas se crea con `jugadores=4`.'
partner-cannot: Ahora {name} no puede apuntarse al torneo {id}. Si escribe `torneo unirse {id}` sabrá por qué.
calendar-form: '`torneo crear <juego>`'
which: Falta el número del torneo, que puedes ver con `torneos`.
not-found: No hay ningún torneo {id}. `torneos` muestra los que hay.
wrong-stage:
  running: El torneo {id} ya ha empezado. Síguelo con `torneo {id}`.
  over: El torneo {id} ya ha terminado. `torneos` muestra los demás.
  cancelled: El torneo {id} se suspendió. `torneos` muestra los demás.
already-organising: Ya organizas el torneo {id}. Espera a que termine o, si no ha empezado, escribe `torneo cancelar {id}`.
too-many: Ya hay {most} torneos, que es el máximo. Apúntate a uno de `torneos`.
organiser-only: Eso solo puede hacerlo {name}, que organiza el torneo.
players-only: Eso solo puede hacerlo un personaje.
no-bots: 'El torneo {id} no admite bots: solo entran en uno sin entrada, premio ni puntos.'
bots-need-company: Los bots necesitan a algún inscrito conectado. Apúntate con `torneo unirse {id}`.
no-room-for-bots: Los bots solo completan hasta {most} plazas, y ya están ocupadas. Escribe `torneo empezar {id}`.
finish-first: Estás jugando una partida del torneo. Termínala o escribe `abandonar`, y después `torneo salir`.
no-pausing: Solo una arena admite pausas. Para retirarte, escribe `torneo salir`.
not-in: No estás jugando ese torneo. `torneos` muestra los que hay.
too-late: El torneo {id} ya no admite a nadie. Síguelo con `torneo {id}` o busca otro con `torneos`.
full: El torneo {id} tiene ocupadas sus {places} plazas. Busca otro con `torneos` o crea uno con `torneo crear`.
already-in: Ya estás en el torneo {id}, y solo se juega uno a la vez. `torneo salir` te saca de él.
barred: Ya has quedado fuera del torneo {id}. Busca otro con `torneos`.
not-invited: El torneo {id} no está abierto para ti. Busca otro con `torneos`.
nobody-named: En el torneo {id} no juega nadie llamado {name}. `torneo {id}` muestra quién juega.
how-to-disqualify: Escribe `torneo descalificar <id> <nombre>`.
how-to-correct: Escribe `torneo resultado <id> <nombre> gana`, o `pierde`, o `tablas`.
no-pairing: Solo se corrige la ronda en curso, y {name} no tiene rival en ella.
still-playing: La partida {match} sigue en juego. Espera a que acabe o escribe antes `anular {match}`.
no-draws: 'En una eliminatoria alguien tiene que pasar: escribe `gana` o `pierde`.'
wrong:
  option: No entiendo «{key}». Tras el juego van `formato=`, `plazas=`, `partidas=`, `rondas=`, `duracion=`, `entrada=`, `premio=`, `inicio=`, `titulo=`, `puntuable` y las opciones del juego.
  no-game: Falta el juego, como en `torneo crear ajedrez formato=suizo`.
  format: El formato es `eliminatoria`, `suizo`, `liga` o `arena`.
  count: El valor de {option} es un número de {least} a {most}.
  rounds: Solo se eligen las rondas con `formato=suizo`.
  not-an-arena: Solo se elige la duración con `formato=arena`.
  duration: Una arena dura de {least} a {most}, como en `duracion=30m`.
  deadline: Un torneo no tiene plazo, sino hora de inicio, como en `inicio=22:00`.
  sides: Un torneo enfrenta a dos jugadores o a dos parejas, y {type} no se juega así con esas opciones. Prueba con `versus`, o usa `plazas=` para el número de inscritos.
  large: Puedes organizar un torneo de hasta {most} plazas. Para más hace falta permiso de la administración.
  entry: La entrada es 0 o una cantidad de {least} a {most}.
  far: El inicio puede ser como mucho dentro de {most}.
  color: En un torneo los colores los reparte el formato. Quita `color=`.
  prize: Para poner `premio=` hace falta permiso de la administración. Con `entrada=`, el bote lo ponen los inscritos.
  before-opening: El inicio tiene que ser posterior a la apertura, que es el {time}.
news:
  opened: 'Se abre el torneo {id}, de {name}: {title} ({terms}). Apúntate con `torneo unirse {id}`.'
  you-open: Abres el torneo {id}. `torneo empezar {id}` lo pone en marcha, y `torneo rellenar {id}` añade bots.
  you-join: Te apuntas al torneo {id} ({taken} de {places}). Se te avisará cuando te toque jugar.
  joins:
    one: Al torneo {id} se apunta {names} ({taken} de {places}).
    other: Al torneo {id} se apuntan {names} ({taken} de {places}).
  you-propose: Propones a {name} jugar juntos el torneo {id}. Quedaréis apuntados cuando acepte.
  proposed: Para el torneo {id} ({terms}), {name} te quiere de pareja. Acepta con `torneo unirse {id} pareja={name}`.
  filled:
    one: Al torneo {id} se suma {names}. Escribe `torneo empezar {id}`.
    other: Al torneo {id} se suman {names}. Escribe `torneo empezar {id}`.
  you-leave: Dejas el torneo {id}.
  dropped: 'El torneo {id} empezó sin ti: había que estar conectado.'
  refunded: 'Recuperas tu entrada del torneo {id}: {sum}.'
  started: Empieza el torneo {id}. `torneo {id}` muestra cómo va.
  paired: 'Torneo {id}, {round}: juegas contra {rival} dentro de {wait}.'
  paired-in-arena: 'Torneo {id}: juegas contra {rival} dentro de {wait}. `torneo pausa` te da un descanso.'
  next-game: 'Torneo {id}: la partida {game} contra {rival} empieza dentro de {wait}.'
  called: Te toca jugar en el torneo {id}. Tienes {wait} para terminar lo que haces, o perderás esa partida.
  waiting:
    one: 'Torneo {id}: falta {names}. Se espera {wait} como mucho.'
    other: 'Torneo {id}: faltan {names}. Se espera {wait} como mucho.'
  absent: 'Torneo {id}: pierdes una partida por incomparecencia.'
  absent-and-out: 'Torneo {id}: pierdes por incomparecencia, y al haber faltado más veces quedas fuera.'
  bye: 'Torneo {id}: descansas en la {round}.'
  won: 'Torneo {id}: ganas a {rival}.'
  won-unplayed: 'Torneo {id}: ganas a {rival} sin jugar.'
  drew: 'Torneo {id}: empatas con {rival}.'
  lost: 'Torneo {id}: pierdes contra {rival}.'
  knocked-out: 'Torneo {id}: caes ante {rival} en la {round}.'
  paused: Descansas del torneo {id}. Para volver, escribe `torneo unirse {id}`.
  unpaused: Vuelves al torneo {id}.
  unpaired: 'Torneo {id}: tu rival se toma un descanso. Tendrás otro en cuanto haya alguien libre.'
  champions:
    one: ¡El torneo {id} lo gana {names}!
    other: ¡El torneo {id} lo ganan {names}!
  no-champion: El torneo {id} termina sin campeón.
  your-place: Acabas el torneo {id} en el puesto {place} de {of}.
  prize: 'Tu premio en el torneo {id}: {sum}.'
  called-off:
    too-few: 'El torneo {id} se suspende: hacían falta al menos dos participantes.'
    expired: 'El torneo {id} se suspende: nadie lo puso en marcha.'
    by-hand: El torneo {id} se suspende.
    not-on-offer: 'El torneo {id} se suspende: su juego ya no se ofrece.'
  you-disqualify: Descalificas a {names} del torneo {id}.
  disqualified: Quedas fuera del torneo {id} por decisión de {name}.
  you-correct: Corriges el resultado en el torneo {id}.
  corrected: Tu resultado en el torneo {id} cambia por decisión de {name}.
  paired-again: 'Torneo {id}: se ha corregido un resultado, y la {round} se empareja de nuevo.'
  prize-raised: Con la corrección del torneo {id} recibes {sum}.
  prize-lowered: Con la corrección del torneo {id} devuelves {sum}.
menu:
  heading: Torneo
  join: Apuntarse a uno abierto
  game: Juego
  more: Título y reglas
  finish: Abrir la inscripción
  as-needed: según los inscritos
  rules:
    heading: Las partidas del torneo
    confirm: ¿Jugar así el torneo?
    confirm-scored: ¿Jugar así el torneo, que será puntuable?
  ask:
    places: ¿Cuántas plazas?
    games: ¿Al mejor de cuántas partidas?
    entry: ¿Cuánto cuesta la entrada? Con 0 es gratis.
    start: ¿Cuándo empieza? Por ejemplo, `22:00` o `en 30m`. En blanco, cuando tú digas.
    rounds: ¿Cuántas rondas?
    duration: ¿Cuánto dura? Por ejemplo, `30m`.
    prize: ¿Qué premio se lleva quien gane?
  asking: '{question} (`volver` deja la pregunta)'
  play-too:
    free: ¿Te apuntas tú también?
    paid: ¿Te apuntas tú también, por {sum}?
  only-organising: Solo lo organizas. Si cambias de idea, escribe `torneo unirse {id}`.
page: Página {number} de {pages}. Escribe `torneo {id} {next}` para ver otra.
moved-on: '{name} juega ya el torneo {id}, y tendría que dejarlo para volver a este.'
rounds:
  numbered: ronda {round}
  quarterfinals: ronda de cuartos
  semifinals: semifinal
  final: final
prize-spent: A {name} le faltan {sum} para devolver su premio, así que no se corrige nada. Puedes cubrirlo con `economia dar`.
