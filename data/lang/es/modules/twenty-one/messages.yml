dealt: Cada cual recibe una carta oculta y otra a la vista.
hides: 'Tienes {secret} sin descubrir y, a la vista, {cards}: sumas {bold:{total}}.'
shows: '{name} tiene una carta oculta y {cards}: {total} a la vista.'
holds:
  you: 'Tienes {cards}: sumas {bold:{total}}.'
  they: '{name} tiene {cards}: suma {bold:{total}}.'
hits:
  you: 'Pides y sale {bold:{card}}: sumas {bold:{total}}.'
  they: '{name} pide y sale {bold:{card}}: {total} a la vista.'
stands:
  you: Te plantas con {bold:{total}}.
  they: '{name} se planta.'
has-stood:
  you: Ya te has plantado.
  they: '{name} ya se ha plantado.'
busts:
  you: '{bold red:¡Te pasas de {target}!}'
  they: '{bold:¡{name} se pasa de {target}!}'
shown: Se descubren las cartas.

already-stood: Ya te has plantado. Espera a que se descubran las cartas.

caption:
  playing: '{bold:{name}}: {total}'
  stood: '{bold:{name}}: {total}, {yellow:se planta}'
  bust: '{bold:{name}}: {total}, {bold red:se pasa}'
  whole: '{bold:{total}}'
  partial: '? + {total}'

guide:
  moves: Escribe `pedir` para recibir otra carta, o `plantarse`.
  secret: Tu rival no ve tu primera carta.
  values: Las figuras valen 10, y el as, 11 o 1.
  closest: Acércate a 21 más que tu rival.
  bust: Si te pasas, pierdes en el acto.
  two-cards: Un 21 de dos cartas gana a cualquier otro.

reasons:
  bust: porque su rival se pasa de 21
  higher-total: por acercarse más a 21
  two-card-21: con 21 en dos cartas
  same-total: por sumar lo mismo
