disc: { first: roja, second: amarilla }
side: { first: rojas, second: amarillas }

drops:
  you: Juegas en la {bold:columna {column}}, fila {row}.
  they: '{name} juega en la {bold:columna {column}}, fila {row}.'
makes-line:
  you: Juegas en la {bold:columna {column}}, fila {row}, y haces línea desde {from}, hasta {to}.
  they: '{name} juega en la {bold:columna {column}}, fila {row}, y hace línea desde {from}, hasta {to}.'
place: la columna {column}, fila {row}

column: 'Columna {name}, desde abajo: {,discs}.'
full-column: 'Columna {name}, llena, desde abajo: {,discs}.'
empty-columns: { one: 'Columna {names}: vacía.', other: 'Columnas {names}: vacías.' }
in-columns: { one: '{what} en la columna {columns}', other: '{what} en las columnas {columns}' }
square: 'Columna {column}, fila {row}: {contents}.'

full: 'La columna {column} está llena. Escribe una con hueco: `{|open}`.'
no-such-column: No hay columna {typed}. Escribe un número del `1` al `7`.
which-column: '¿Qué columna? Van de la 1 a la 7: escribe, por ejemplo, `columna 4`.'
which-square: '¿Qué casilla? Escribe su columna, del 1 al 7, y su fila, del 1 al 6: por ejemplo, `casilla 4 1`.'

guide:
  move: Escribe el número de una columna, del `1` al `7`.
  falls: Tu ficha cae hasta el hueco más bajo.
  line: Alinea cuatro fichas en fila, columna o diagonal.
  full-board: Si el tablero se llena sin línea, hay empate.

reasons:
  four-in-a-row: con cuatro en raya
  full-board: al llenarse el tablero
