doing: en la mesa de {game}
begins: '{bold:Tirada {id}: {game}, con fichas de {currency}.}'
hash: '{faint:Huella: {digits}}'
sign: Tirada {id}, {currency}
detail: '`{word}`, mesa compartida, RTP {rtp}'
phase:
  open: 'Hagan juego: `apostar {amount} {bet}`, y después `listo`.'
  closed: '{bold:¡No va más!}'
  void: No hubo tirada.
betting:
  one: Queda {count} segundo para apostar.
  other: Quedan {count} segundos para apostar.
chip: '{#amount} a {bet}'
chip-of: Ficha de {#amount}
row: '{name}: {chips}'
more: 'y {count} más: `fichas`'
laid:
  you: Pones {chips}.
  they: '{name} pone {chips}.'
lifted:
  you: Recoges tus fichas.
  they: '{name} recoge sus fichas.'
ready:
  you: Cierras tu apuesta.
  they: '{name} cierra su apuesta.'
has:
  you: Tienes {chips}.
  they: '{name} tiene {chips}.'
bare: No hay fichas en la mesa.
in-all: Entre todos hay {#amount} en la mesa.
history: 'Últimos resultados, desde el más reciente: {results}.'
no-history: Esta mesa aún no tiene resultados.
left: Te levantas de la mesa.
next-soon: La próxima tirada empieza enseguida.
too-late: 'No va más: las apuestas están cerradas. Espera a la próxima tirada.'
already-ready: Ya has cerrado tu apuesta. Espera a la próxima tirada.
no-chips: No tienes fichas en la mesa. Pon alguna con `apostar`.
too-many-chips: Puedes poner hasta {most} fichas por tirada. Recógelas con `quitar`, o escribe `listo`.
too-many-changes: Has cambiado tu apuesta demasiadas veces. Espera a la próxima tirada.
how-to-bet: Hacen falta una cantidad y una apuesta. Escribe, por ejemplo, `apostar {amount} {bet}`.
nothing-to-repeat: Aún no has jugado ninguna tirada en esta mesa. Pon fichas con `apostar`.
full: La mesa está llena. Prueba en la próxima tirada.
sit-first: Aquí se apuesta en la mesa. Escribe `{word}` para sentarte, y después `apostar`.
returned: 'La tirada {id} no llegó a hacerse, y recuperaste tus fichas: {sum}.'
settled-meanwhile: 'Tus fichas jugaron en la tirada {id}:'
verdict:
  win: '{bold green:GANASTE} {net}: pusiste {#staked} y cobras {#paid}.'
  draw: '{bold:EMPATE}: recuperas lo que pusiste, {#paid}.'
  loss: '{bold red:PERDISTE} {net}: pusiste {#staked} y cobras {#paid}.'
  watched: No tenías fichas en esta tirada.
  no-throw: No hay tirada, y te levantas de la mesa.
data:
  one: Has apostado en {#count} tirada de mesas compartidas.
  other: Has apostado en {#count} tiradas de mesas compartidas.
guide:
  lay: Pon fichas con `apostar {amount} {bet}`.
  verbs: Después, `listo`, `quitar` o `repetir`.
page:
  title: '{bold:{game}}, en mesa compartida. RTP de la mejor apuesta: {rtp}. Siéntate con `{word}`.'
  verbs: '`listo` adelanta la tirada, `quitar` recoge tus fichas y `repetir` pone las de la anterior. `fichas` dice quién apuesta a qué, y `marcador`, los últimos resultados.'
help:
  usage: <mesa> [moneda|salir]
  summary: Te sienta a una mesa compartida del casino, con una tirada para todos.
  example: ruletaviva
own-row: 'Tú: {chips}'
own-total:
  one: 'Tú: {count} ficha de {#amount}'
  other: 'Tú: {count} fichas, total {#amount}'
plaque:
  win: GANASTE {net}
  draw: EMPATE
  loss: PERDISTE {net}
