disc: { first: negra, second: blanca }
side: { first: negras, second: blancas }

places:
  you: Juegas en {bold:{square}}.
  they: '{name} juega en {bold:{square}}.'
makes-line:
  you: Juegas en {bold:{square}} y haces línea en {squares}.
  they: '{name} juega en {bold:{square}} y hace línea en {squares}.'
extent: Tablero de {size} por {size}, de a1 a {last}.

taken: Ya hay una piedra en {square}. Escribe una casilla libre.

guide:
  move: Escribe una casilla libre, como `{centre}`, para poner una piedra.
  stays: Las piedras no se mueven ni se capturan.
  line: Alinea cinco piedras o más en fila, columna o diagonal.
  full-board: Si el tablero se llena sin línea, hay empate.

reasons:
  five-in-a-row: con cinco en raya
  full-board: al llenarse el tablero
