disc: { first: red, second: yellow }
side: { first: red, second: yellow }

drops:
  you: You play {bold:column {column}}, row {row}.
  they: '{name} plays {bold:column {column}}, row {row}.'
makes-line:
  you: You play {bold:column {column}}, row {row}, and make a line from {from}, to {to}.
  they: '{name} plays {bold:column {column}}, row {row}, and makes a line from {from}, to {to}.'
place: column {column}, row {row}

column: 'Column {name}, from the bottom: {,discs}.'
full-column: 'Column {name}, full, from the bottom: {,discs}.'
empty-columns: { one: 'Column {names}: empty.', other: 'Columns {names}: empty.' }
in-columns: { one: '{what} in column {columns}', other: '{what} in columns {columns}' }
square: 'Column {column}, row {row}: {contents}.'

full: 'Column {column} is full. Type one that has room: `{|open}`.'
no-such-column: There is no column {typed}. Type a number from `1` to `7`.
which-column: 'Which column? They go from 1 to 7: type, for example, `column 4`.'
which-square: 'Which square? Type its column, from 1 to 7, and its row, from 1 to 6: for example, `square 4 1`.'

guide:
  move: Type the number of a column, from `1` to `7`.
  falls: Your disc falls to the lowest free square.
  line: Line up four discs in a row, a column or a diagonal.
  full-board: A full board with no line is a draw.

reasons:
  four-in-a-row: with four in a row
  full-board: with the board full
