disc: { first: negra, second: blanca }
side: { first: negras, second: blancas }

places:
  you: Juegas en {bold:{square}} y volteas {flipped}.
  they: '{name} juega en {bold:{square}} y voltea {flipped}.'
passes:
  you: '{bold:No tienes jugada y pasas.}'
  they: '{bold:{name} no tiene jugada y pasa.}'
your-moves: Puedes jugar en `{|moves}`.
score: 'Marcador: {counts}.'
has:
  you: { one: 'tú tienes {count} ficha', other: 'tú tienes {count} fichas' }
  they: { one: '{name} tiene {count} ficha', other: '{name} tiene {count} fichas' }
legend: '{name}: {bold:{count}}'

taken: La casilla {square} está ocupada. Puedes jugar en `{|moves}`.
flips-nothing: Desde {square} no encierras ninguna ficha rival. Puedes jugar en `{|moves}`.
no-passing: Solo se pasa cuando no hay jugada, y es automático. Escribe `jugadas` para ver las tuyas.

guide:
  move: Escribe una casilla, como `f5`.
  flip: Tienes que encerrar fichas rivales en línea entre la nueva y otra tuya, y se vuelven de tu color.
  marked: Tus jugadas llevan la marca {mark}.
  listed: Escribe `jugadas` para oír dónde puedes jugar.
  most: Ten más fichas que tu rival cuando nadie pueda jugar.
  pass: Si no tienes jugada, pasas automáticamente.

reasons:
  most-discs: con más fichas
  equal-discs: con las mismas fichas
