dealt: '{round}: se reparten dos cartas boca abajo.'
peeked: Cada cual mira su carta…
face-down: Las dos cartas están boca abajo.
holds:
  you: Tienes {bold:{card}}.
  they: '{name} tiene {bold:{card}}.'
no-rounds: Todavía no ha terminado ninguna ronda.

guide:
  no-moves: 'No hay que escribir nada: las cartas se destapan solas.'
  order: Primero ves la tuya y después la de tu rival.
  higher: La carta más alta gana la ronda. El as es la mayor y el palo no cuenta.
