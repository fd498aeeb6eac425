plays:
  you: Juegas con {letter}.
  they: '{name} juega con {letter}.'
plays-in-order:
  you: 'Juegas con {letter}; de más antigua a más nueva: {squares}.'
  they: '{name} juega con {letter}; de más antigua a más nueva: {squares}.'
marks:
  you: Marcas {bold:{square}}.
  they: '{name} marca {bold:{square}}.'
marks-and-erases:
  you: Marcas {bold:{square}} y se borra tu marca de {squares}.
  they: '{name} marca {bold:{square}} y se borra su marca de {squares}.'
makes-line:
  you: Marcas {bold:{square}} y haces línea en {squares}.
  they: '{name} marca {bold:{square}} y hace línea en {squares}.'
will-erase:
  you: Si no ganas con esta jugada, se borrará tu marca de {square}.
  they: Si {name} no gana con esta jugada, se borrará su marca de {square}.
moves-left:
  one: Empate en {count} jugada.
  other: Empate en {count} jugadas.

taken: 'La casilla {square} está ocupada. Escribe una libre: `{|free}`.'
not-gone-yet: 'Tu marca de {square} no se borra hasta que pongas otra. Escribe una casilla libre: `{|free}`.'
no-such-cell: No hay casilla {typed}. Escribe un número del `1` al `9`, o una casilla como `b2`.

legend:
  player: '{letter} {name}'
  player-with-marks: '{letter} {name}: {+squares}'
  fading: 'Se va a borrar: {square}'

guide:
  move: Escribe una casilla, como `b2`, o su número, del `1` al `9`.
  three-marks: 'Solo conservas tres marcas: la cuarta borra la más antigua.'
  line: Alinea tres marcas en fila, columna o diagonal.
  oldest-counts: La marca que se va a borrar aún cuenta para ganar.
  full-board: Si el tablero se llena sin línea, hay empate.

reasons:
  three-in-a-row: con tres en raya
  full-board: al llenarse el tablero
  move-limit: por límite de jugadas
