cards: '{+cards}'
holding: '{cards}, {bold:{hand}}'
points: { one: '{#count} punto', other: '{#count} puntos' }
your-cards: 'Tus cartas: {cards}.'
folded-cards: Te retiraste con {cards}.
you-have: Tienes {bold:{hand}}.
board: 'En la mesa: {cards}.'
no-board: No hay cartas en la mesa.
pot: 'Bote: {#amount}.'
pot-parts:
  main: 'Principal: {#amount}, entre {names}.'
  side: 'Secundario {number}: {#amount}, entre {names}.'

blinds:
  written: '{#small}/{#big}'
  spoken: de {#small} y {#big}
  with-ante: '{blinds}, ante de {#ante}'
  rose: '{bold yellow:Nuevo nivel: ciegas {blinds}.}'
  now: Mano {number}, ciegas {blinds}.
  next:
    one: '{now} En la próxima mano serán {next}.'
    other: '{now} Dentro de {count} manos serán {next}.'

deal: '{bold:Mano {number}}, ciegas {blinds}. {button}'
button: { you: Tienes el botón., they: '{name} tiene el botón.' }
dead-button: El botón queda en un asiento vacío.
move: '{move}.'
all-in: { you: '{move} y vas {bold red:all-in}.', they: '{move} y va {bold red:all-in}.' }
actions:
  small-blind:
    you: Pones {#amount} de ciega pequeña
    they: '{name} pone {#amount} de ciega pequeña'
  big-blind:
    you: Pones {#amount} de ciega grande
    they: '{name} pone {#amount} de ciega grande'
  fold: { you: Te retiras, they: '{name} se retira' }
  check: { you: Pasas, they: '{name} pasa' }
  call: { you: 'Igualas con {#amount}', they: '{name} iguala con {#amount}' }
  bet: { you: 'Abres con {bold:{#amount}}', they: '{name} abre con {bold:{#amount}}' }
  raise: { you: 'Subes a {bold:{#amount}}', they: '{name} sube a {bold:{#amount}}' }
returned:
  you:
    one: Recuperas {#count} punto que nadie igualó.
    other: Recuperas {#count} puntos que nadie igualó.
  they:
    one: '{name} recupera {#count} punto que nadie igualó.'
    other: '{name} recupera {#count} puntos que nadie igualó.'
street: '{bold:{street}}: {cards}. Bote: {#pot}.'
streets: { flop: Flop, turn: Turn, river: River }
shows: { you: 'Muestras {cards}.', they: '{name} muestra {cards}.' }
pots: { only: el bote, main: el bote principal, side: 'el bote secundario {number}' }
takes:
  you: '{bold green:Te llevas {pot}}, de {#amount}.'
  they: '{bold:{name} se lleva {pot}}, de {#amount}.'
wins:
  you: '{bold green:Ganas {pot}}, de {#amount}, con {hand}.'
  they: '{bold:{name} gana {pot}}, de {#amount}, con {hand}.'
best-five: '{hand} ({cards})'
split: '{bold:Se reparte {pot}}, con {hand}: {shares}.'
share: { you: '{#amount} para ti', they: '{#amount} para {name}' }
busted:
  you: '{red:Te quedas sin puntos} y acabas en el puesto {place}.'
  they: '{name} se queda sin puntos y acaba en el puesto {place}.'
left:
  you:
    one: Dejas la mesa, y {#count} punto sale del juego.
    other: Dejas la mesa, y {#count} puntos salen del juego.
  they:
    one: El asiento de {name} queda vacío, y {#count} punto sale del juego.
    other: El asiento de {name} queda vacío, y {#count} puntos salen del juego.

seat:
  facts: { you: 'Tú: {,facts}.', they: '{name}: {,facts}.' }
  button: botón
  small: ciega pequeña
  big: ciega grande
  bet: apuesta de {#amount}
  paid: más {#amount} en el bote
  all-in: all-in
  folded: fuera de la mano

choices:
  type: Escribe {|moves}.
  fold: '`retirarse`'
  check: '`pasar`'
  call: '`igualar` ({#call})'
  call-all-in: '`igualar` ({#call}, todo lo que tienes)'
  bet: '`abrir con N` ({#least} a {#most})'
  raise: '`subir a N` ({#least} a {#most})'
  all-in: '`all-in`'

# The drawing. `small` and `big` mark the blinds, in two letters.
table:
  heading: '{bold:Mano {number}}   Ciegas {blinds}'
  rise: { one: '{now} {faint:(última)}', other: '{now} {faint:({count} manos)}' }
  pot: Bote {#amount}
  pots:
    one: 'Bote principal: {#main}. Secundario: {#sides}.'
    other: 'Bote principal: {#main}. Secundarios: {#sides}.'
  board: '{cards}  {pot}'
  points: Puntos
  bet: Apuesta
  winnings: Cobra
  amount: '{#amount}'
  won: +{#amount}
  small: CP
  big: CG
  actions:
    fold: se retira
    check: pasa
    call: iguala
    bet: abre
    raise: sube
    all-in: '{bold red:all-in}'
  own: 'Tus cartas: {cards}'

refusals:
  wait: No es tu turno. Espera a que te toque hablar.
  folded: Ya no estás en esta mano. Espera a la siguiente.
  run-out: Ya no quedan apuestas en esta mano. Espera a que salgan las cartas.
  hand-over: La mano ha terminado. Espera a que se reparta la siguiente.
  cannot-check: 'No puedes pasar: seguir te cuesta {#call}. Escribe `igualar` o `retirarse`.'
  too-few-points: No te alcanza para subir. Escribe `igualar`, con tus últimos {#call}, o `retirarse`.
  all-are-all-in: 'No puedes subir: el resto de la mesa ya está all-in. Escribe `igualar` ({#call}) o `retirarse`.'
  not-reopened: 'No puedes subir: un all-in menor que una subida completa no reabre la apuesta. Escribe `igualar` ({#call}) o `retirarse`.'
  too-much: Solo llegas a {#most}. Escribe una cantidad menor o `all-in`.
  small-bet: La apuesta mínima es de {#least}. Escribe `abrir con {least}` o más.
  small-raise: La subida mínima es a {#least} en total. Escribe `subir a {least}` o más.
  only-all-in: El mínimo es {#least} y solo llegas a {#most}. Para ponerlo todo, escribe `all-in`.
  bet-how-much: ¿Cuánto? Escribe el total, como `abrir con {least}`, o `all-in`.
  raise-how-much: ¿Cuánto? Escribe el total, como `subir a {least}`, o `all-in`.
  wrong-price: Seguir te cuesta {#call}. Escribe `igualar` a secas, o `subir a N` para poner más.
  which-hand: Escribe `historia` para esta mano, o `historia anterior` para la anterior.
  first-hand: Esta es la primera mano. Escribe `historia` para repasarla.

guide:
  moves: Escribe `pasar`, `igualar`, `abrir con 50`, `subir a 120`, `all-in` o `retirarse`.
  questions: Pregunta por `mano`, `bote`, `ciegas`, `marcador` o `historia`.
  hand: Se lleva el bote la mejor jugada de cinco cartas, entre las dos propias y las de la mesa, o quien queda cuando el resto se retira.
  order: 'De menor a mayor: carta alta, pareja, doble pareja, trío, escalera, color, full, póker y escalera de color.'
  match: Gana la partida quien reúne todos los puntos.

reasons:
  every-point: con todos los puntos de la mesa
  hand-limit: por puntos, al llegar al límite de manos
