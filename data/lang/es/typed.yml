not-a-move: Eso no es una jugada. {syntax} Ahora vale, por ejemplo, `{example}`.
did-you-mean: ¿Tu jugada es `{move}`?
which-cell: ¿Qué casilla?
cell: '{square}: fila {row}, columna {column}'
play-column: Para jugar ahí, escribe `{name}`.
which-offer: Tienes dos propuestas. Escribe `tablas` o `deshacer` para aceptar una, o `no` para rechazar las dos.
draw:
  you-decline: Rechazas las tablas.
  declines: '{name} rechaza las tablas.'
takeback:
  you-decline: No aceptas deshacer la jugada.
  declines: '{name} no acepta deshacer la jugada.'
say-call: Si quieres ver la apuesta, escribe `igualar`.
which-move: ¿Cuál es tu jugada?
not-followed:
  one: No te he entendido.
  other: 'No te he entendido: elige una de esas jugadas, o escribe otra.'
