folders:
  types:
    omiqs: { name: Omiqs }
    simples: { name: Simples }
    equipos: { name: Por equipos }
    mesa: { name: Juegos de mesa }
  modifiers:
    satyr: { name: Eventos de Satyr }
types:
  versus:
    name: Versus
    summary: sin bandos; gana quien quede en pie
usual-title: Desafío de {name}
players: { one: '{count} jugador', other: '{count} jugadores' }
no-modifiers: ninguno
with-value: '{name}: {value}'
field: '{label}: {value}'
fields:
  id: Id
  title: Título
  type: Tipo
  ring: Ring
  modifiers: Modificadores
  players: Jugadores
  guests: Con invitación
  organiser: Organiza
  state: Estado
  members: Participan
  inside: Ya en el ring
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
  confirm: ¿Organizas este desafío?
reset:
  done: Al cambiar a {type} se restablece lo que ya no encaja, es decir, {reset}.
  players: el número de jugadores
  ring: el ring
  modifier: el modificador {name}
not-for-type:
  ring: '{type} no usa ring. Sigue sin elegir ninguno, o cambia de tipo.'
  modifiers: '{type} no admite modificadores. Sigue sin ellos, o cambia de tipo.'
  teams: '{type} no es un desafío por equipos. Sigue sin elegir equipo.'
  deadline: '{type} no tiene plazo: su ring se abre al ocuparse todas las plazas. Quita `plazo`.'
  scored: '{type} no puntúa. Quita `puntuable`.'
fixed-ring: '{type} tiene su ring fijado: {ring}. Para usar otro, cambia de tipo.'
same-effect: Ya has elegido {other}, y {id} tiene el mismo efecto. Deja solo uno.
takes-no-value: El modificador {id} no lleva valor. Escribe solo `{id}`.
wrong-count: '{type} es para {|counts} jugadores. Escribe un número que admita.'
needs-limit: '{type} no se puede jugar sin límite: es para {|counts} jugadores. Escribe un número.'
long-title: Ese título tiene {length} caracteres y caben {most}. Escribe uno más corto.
no-permission: Para usar {what} necesitas el permiso {permission}. El menú de `organizar` muestra lo que puedes elegir.
unknown:
  type: 'No hay ningún tipo de desafío «{typed}». Puedes elegir: {,ids}.'
  ring: 'No hay ningún ring «{typed}». Puedes elegir: {,ids}.'
  modifier: 'No hay ningún modificador «{typed}». Puedes elegir: {,ids}.'
line:
  unknown: No entiendo «{key}». Tras el tipo van opciones como `jugadores=4`, `ring=foso`, `mod=nivel100`, `invitados=Ana,Bea` o `titulo="La gran final"`.
  empty: Falta el valor de {key}. Escríbelo tras `{key}=`.
  twice: Has puesto {key} dos veces. Deja solo una.
  alone: La opción {key} no lleva valor. Escribe solo `{key}`.
  open-quote: Las comillas de {key} no se cierran. Escribe `{key}="tu texto"`.
