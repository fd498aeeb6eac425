folders:
  types:
    omiqs: { name: Omiqs }
    simples: { name: Simples }
    equipos: { name: Por equipos }
    mesa: { name: Juegos de mesa }
  modifiers:
    satyr: { name: Eventos de Satyr }
  rings:
    pequenos:
      name: Pequeños
    grandes:
      name: Grandes
types:
  versus:
    name: Versus
    summary: sin bandos; gana quien quede en pie
  rey:
    name: Rey de la pista
    summary: uno contra uno; quien gana sigue, sin curarse
  equipos:
    name: Duelo por equipos
    summary: de 2 a 4 equipos; gana el último en pie
  desafio:
    name: Desafío
    summary: todos contra todos
  satyr:
    name: Juego de Satyr
    summary: sin bandos, con sus seis eventos cayendo al azar
  subita:
    name: Súbita
    summary: el primer golpe que acierta elimina
  castillos:
    name: Castillos
    summary: por equipos; quien cae vuelve mientras aguante su estandarte
terms:
  friendly: '{type}, {players}'
  scored: '{type}, {players}, puntuable'
no-limit: sin límite
counts-for-ranking: sí, cuenta para el ranking
usual-title: Desafío de {name}
players: { one: '{count} jugador', other: '{count} jugadores' }
no-modifiers: ninguno
with-value: '{name} ({value})'
field: '{label}: {value}'
fields:
  id: Id
  title: Título
  type: Tipo
  ring: Ring
  modifiers: Modificadores
  players: Jugadores
  teams: Equipos
  deadline: Plazo de inscripción
  scored: Puntuable
  guests: Con invitación
  organiser: Organiza
  state: Estado
  members: Participan
  inside: Ya en el ring
  per-match: Jugadores por partida
menu:
  heading: Organizar un desafío
  types: Desafíos
  rings: Rings
  teams: Equipos
  modifiers: Modificadores
  players: Número de Jugadores
  title: Título del desafío
  current: Datos actuales
  finish: Finalizar
  path: '{above} / {name}'
  fixed: '{ring}, fijado por el tipo'
  active: '{name} {bold:[activo]}'
  toggle: Elige uno para activarlo o quitarlo, y `0` cuando termines.
  ask-value: Valor de {name} (Intro pone {usual}) >
  ask-title: Título, de hasta {most} caracteres (`volver` lo deja como está) >
  any-number: O escribe el número de plazas que quieras.
  ask-scored: ¿Es puntuable? Contará para el ranking y no admitirá bots.
  confirm-scored: ¿Organizas este desafío puntuable?
  confirm: ¿Organizas este desafío?
reset:
  done: Al cambiar a {type} se restablece lo que ya no encaja, es decir, {reset}.
  players: el número de jugadores
  ring: el ring
  teams: los equipos
  modifier: el modificador {name}
not-for-type:
  ring: '{type} no usa ring. Para elegir uno, cambia de tipo.'
  modifiers: '{type} no admite modificadores. Para usarlos, cambia de tipo.'
  teams: '{type} no es un desafío por equipos. No hace falta elegir equipo.'
  players: '{type} no tiene número de jugadores: entra quien quiere, cuando quiere. No hace falta elegirlo.'
  deadline: '{type} no tiene plazo, que es cosa de omiqs. Quita `plazo`.'
  scored: '{type} no puntúa. Quita `puntuable`.'
fixed-ring: '{type} tiene su ring fijado: {ring}. Para usar otro, cambia de tipo.'
same-effect: Ya has elegido {other}, y {id} tiene el mismo efecto. Deja solo uno.
takes-no-value: El modificador {id} no lleva valor. Escribe solo `{id}`.
wrong-count: '{type} es para {|counts} jugadores. Escribe un número que admita.'
needs-limit: '{type} no se puede jugar sin límite: es para {|counts} jugadores. Escribe un número.'
wrong-count-for-teams: 'Con {teams} equipos, {type} es para {|counts} jugadores. Escribe uno de esos números, o cambia los equipos.'
wrong-limit: Escribe un número de jugadores entre {least} y {#most}, o `sin limite`.
wrong-deadline: El plazo va de {least} a {most}. Escribe, por ejemplo, `plazo=5m`.
too-few-teams: Hacen falta al menos dos equipos distintos. Añade otro.
built-in: '{type} ya incluye {id}. No hace falta añadirlo.'
long-title: Ese título tiene {length} caracteres y caben {most}. Escribe uno más corto.
no-permission: No tienes permiso para usar {what}. El menú de `organizar` muestra lo que puedes elegir.
unknown:
  type: 'No hay ningún tipo de desafío «{typed}». Puedes elegir: {,ids}.'
  ring: 'No hay ningún ring «{typed}». Puedes elegir: {,ids}.'
  modifier: 'No hay ningún modificador «{typed}». Puedes elegir: {,ids}.'
  team: 'No hay ningún equipo «{typed}». Elige {|names}.'
line:
  unknown: No entiendo «{key}». Tras el tipo van opciones como `jugadores=4`, `ring=foso`, `mod=nivel100`, `ritmo=lento`, `invitados=Ana,Bea` o `titulo="La gran final"`.
  empty: Falta el valor de {key}. Escríbelo tras `{key}=`.
  twice: Has puesto {key} dos veces. Deja solo una.
  alone: La opción {key} no lleva valor. Escribe solo `{key}`.
  open-quote: Las comillas de {key} no se cierran. Escribe `{key}="tu texto"`.
with-interval: '{name} cada {time}'
pace: lo que dura cada asalto
usual-omiq-title: Omiq de {name}
