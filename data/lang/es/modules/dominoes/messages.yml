pairs: Juegan {first} contra {second}.
dealt:
  you: '{bold:Mano {handNumber}.} Sales tú.'
  they: '{bold:Mano {handNumber}.} Sale {name}.'
laid:
  you: 'Pones el {bold:{tile}}. Extremos: {ends}.'
  they: '{name} pone el {bold:{tile}}. Extremos: {ends}.'
drew:
  one: '{name} roba una ficha.'
  other: '{name} roba {count} fichas.'
took: Robas {tiles}.
passed:
  you: 'Pasas: no llevas {ends}.'
  they: '{name} pasa: no lleva {ends}.'
out:
  you: '{bold green:¡Dominó!} Te quedas sin fichas: {prize}.'
  they: '{bold:¡Dominó!} {name} se queda sin fichas: {prize}.'
blocked: '{bold:Cierre.} Gana quien menos suma: {prize}.'
tied: '{bold:Cierre} con empate: nadie puntúa.'
prize:
  one: '{count} punto para {names}'
  other: '{count} puntos para {names}'
left:
  you: Tus fichas quedan fuera de juego.
  they: Las fichas de {name} quedan fuera de juego.
left-pair:
  you: Tus fichas se jugarán solas para tu pareja.
  they: Las fichas de {name} se jugarán solas para su pareja.
titles:
  tiles: Fichas
  points: A {target}
  passed: Pasó a
  ends: Extremos
  hand: Tus fichas
end: extremo del {on}
ends: 'Extremos: {ends}.'
no-tiles: Aún no hay fichas en la mesa.
chain: 'De izquierda a derecha: {tiles}.'
hand: 'Tus fichas: {tiles}.'
no-hand: No tienes fichas.
holds:
  one: '{name} tiene una ficha.'
  other: '{name} tiene {count} fichas.'
boneyard:
  one: Queda una ficha en el pozo.
  other: Quedan {count} fichas en el pozo.
has-passed:
  you: Has pasado a {numbers}.
  they: '{name} ha pasado a {numbers}.'
no-passes: Nadie ha pasado en esta mano.
side-score: '{names}, {points}'
scores: 'Marcador, a {target}: {scores}.'
which-end: El {tile} casa en los dos extremos. ¿En cuál lo pones?
left-end: al {on}, por la izquierda
right-end: al {on}, por la derecha
not-held: No tienes el {tile}. Puedes poner `{|fitting}`.
does-not-fit: El {tile} no lleva {ends}. Puedes poner `{|fitting}`.
wrong-end: El {tile} no casa ahí. Escribe solo `{tile}`.
no-such-tile: Las fichas van del `0-0` al `6-6`.
automatic: 'Robar y pasar es automático: si te toca, tienes una ficha que poner.'
guide:
  lay: Escribe la ficha, como `6-4`, y `6-4 al 6` si casa en los dos extremos.
  automatic: Robar y pasar es automático.
  questions: Pregunta `extremos`, `mano`, `pases` o `cadena`.
  hand: Quien se queda sin fichas, o suma menos en un cierre, se anota los puntos de las fichas rivales.
  target: Gana quien llega a {target}.
reasons:
  points: por puntos
  hand-limit: por límite de manos
