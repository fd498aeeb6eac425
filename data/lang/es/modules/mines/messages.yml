how-many: ¿Cuántas minas? De `1` a `{most}`; a más minas, más premio.
bad-count: Caben de 1 a {most} minas. Escribe un número, como `3`.

opened:
  one: Hay {count} mina escondida en el campo.
  other: Hay {count} minas escondidas en el campo.
beat: '{faint:Destapas {square}...}'
safe: '{bright-green:Gema} en {square}: llevas {bold:{multiplier}} ({#prize}).'
fell: '{bold bright-red:¡BUM!} Había una mina en {square}.'

already-open: Ya has destapado {square}. Escribe otra casilla, o `retirar`.
which-square: Falta la casilla. Escribe su letra y su número, de `a1` a `e5`.

tally: 'Minas: {count}   Gemas: {found} de {gems}'
field: 'Campo de a1 a e5. Minas: {count}. Gemas encontradas: {found} de {gems}.'
gems-at: { one: 'Gema en {squares}.', other: 'Gemas en {squares}.' }
mines-at: { one: 'La mina estaba en {squares}.', other: 'Las minas estaban en {squares}.' }
faces:
  covered: sin destapar
  safe: gema
  hazard: mina
  blast: mina detonada

guide:
  pick: Escribe una casilla, como `b2`, para destaparla.
  risk: Cada gema sube el premio; con una mina lo pierdes todo.
  cash-out: Escribe `retirar` para cobrar.
  prize: { one: '{count} gema: {multiplier}.', other: '{count} gemas: {multiplier}.' }

reasons:
  fell: al pisar una mina
  cashed-out: al retirarte
  top: al encontrar todas las gemas
  limit: al llegar al premio máximo
