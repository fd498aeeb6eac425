dealt:
  you: Las cartas están boca abajo. Empiezas tú.
  they: Las cartas están boca abajo. Empieza {name}.
first:
  you: Destapas {bold:{cards}}.
  they: '{name} destapa {bold:{cards}}.'
pair:
  you: 'Destapas {bold:{cards}}: {bold green:¡pareja!}'
  they: '{name} destapa {bold:{cards}}: {bold green:¡pareja!}'
miss:
  you: 'Destapas {bold:{cards}}: no hay pareja.'
  they: '{name} destapa {bold:{cards}}: no hay pareja.'
hidden: Las dos cartas vuelven a taparse.

score: { one: '{name}: {count} pareja', other: '{name}: {count} parejas' }
pairs:
  you: { one: 'Tienes {count} pareja.', other: 'Tienes {count} parejas.' }
  they: { one: '{name} tiene {count} pareja.', other: '{name} tiene {count} parejas.' }
tries-left: { one: 'Queda {count} intento.', other: 'Quedan {count} intentos.' }
all-down: Hay {columns} columnas y {rows} filas de cartas, todas boca abajo.
down: 'Boca abajo: {squares}.'
up: 'Boca arriba: {cards}.'
face-down: boca abajo
taken: '{face} con pareja'

on-show: Espera un momento a que se tapen las dos cartas.
one-more: Ya has destapado una carta. Escribe solo una más.
same-card: Has escrito dos veces la misma carta. Escribe dos distintas, como `a1 b2`.
already-taken: La carta de {square} ya tiene pareja. Escribe una que esté boca abajo.
already-open: Acabas de destapar {square}. Escribe otra que esté boca abajo.
which: ¿Qué carta? Escribe una casilla del tablero, como `b2`.

# The board shows the first three letters of each, so keep those distinct.
faces:
  heart: corazón
  star: estrella
  club: trébol
  moon: luna
  diamond: diamante
  knight: caballo
  spade: pica
  triangle: triángulo
  rook: torre
  square: cuadrado
  queen: reina
  arrow: flecha
  bishop: alfil
  circle: círculo
  pawn: peón

guide:
  flip: 'Destapa dos cartas: una a una, como `b2`, o juntas, como `a1 b2`.'
  again: Si son iguales, te las quedas y repites.
  most: Reúne más parejas que tu rival.
  watch: Fíjate también en las cartas que destapa.

reasons:
  most-pairs: con más parejas
  same-pairs: con las mismas parejas
  try-limit: por límite de intentos
