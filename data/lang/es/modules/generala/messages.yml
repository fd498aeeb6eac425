rows:
  {
    unos: unos,
    doses: doses,
    treses: treses,
    cuatros: cuatros,
    cincos: cincos,
    seises: seises,
    escalera: escalera,
    full: full,
    poker: póker,
    generala: generala,
    doble: doble,
  }
total: '{bold:total}'
row-points: '{row} {points}'
round: Ronda {round} de {rounds}.
caption:
  round: Ronda {round} de {rounds}
  rolled: Ronda {round} de {rounds}, tirada {roll} de {rolls}

rolls:
  you: 'Tirada {roll} de {rolls}: sacas {bold:{dice}}.'
  they: 'Tirada {roll} de {rolls}: {name} saca {bold:{dice}}.'
keeps:
  you: 'Tirada {roll} de {rolls}: guardas {kept}, sacas {fresh}; tienes {bold:{dice}}.'
  they: 'Tirada {roll} de {rolls}: {name} guarda {kept}, saca {fresh}; tiene {bold:{dice}}.'
scores:
  you: Anotas {bold:{points} en {row}} y llevas {total}.
  they: '{name} anota {bold:{points} en {row}} y lleva {total}.'
crosses-out:
  you: Tachas {bold:{row}} y sigues con {total}.
  they: '{name} tacha {bold:{row}} y sigue con {total}.'
served:
  you: '{bold bright-yellow:¡Generala servida!} Sacas cinco iguales a la primera.'
  they: '{bold bright-yellow:¡Generala servida!} {name} saca cinco iguales a la primera.'
left:
  you: Dejas la partida.
  they: '{name} deja la partida.'
holds:
  you: Tienes {dice}, en la tirada {roll} de {rolls}.
  they: '{name} tiene {dice}, en la tirada {roll} de {rolls}.'
not-rolled:
  you: Todavía no has tirado.
  they: '{name} todavía no ha tirado.'
sheet:
  you: 'Tu planilla: {,filled}.'
  they: 'Planilla de {name}: {,filled}.'
blank-sheet:
  you: Tu planilla está en blanco.
  they: La planilla de {name} está en blanco.
free-rows: 'Filas libres: {free}.'
totals: 'Puntos: {,totals}.'

next:
  roll: Escribe `tirar`.
  offers: 'Puedes anotar: {,offers}.'
  score: 'No quedan tiradas: elige fila, como `anotar {row}`.'
  cross-out: 'Ninguna fila suma. Escribe `tachar` y una de estas: {|free}.'
choice:
  which: ¿Qué quieres hacer?
  keep: Guardar {dice} y tirar el resto
  score:
    one: 'Anotar {row}: {count} punto'
    other: 'Anotar {row}: {count} puntos'

roll-first: Todavía no has tirado. Escribe `tirar`.
no-rolls-left: Ya has tirado tres veces. Escribe `anotar` y una fila, o solo `anotar` para verlas.
no-such-dice: 'No tienes {named}: tus dados son {dice}. Nómbralos por su cara, no por su lugar.'
keeps-all: Si guardas los cinco no queda nada que tirar. Escribe `anotar` y una fila.
which-dice: ¿Con qué dados te quedas? Escribe sus caras, como `guardar 5 5`, o `tirar todo`.
which-row: '¿En qué fila? Escribe `anotar` y una de estas: {|free}.'
row-taken: 'Ya has usado la fila de {row}. Escribe `anotar` y una de estas: {|free}.'
would-cross-out: Estos dados no suman nada en {row}. Si quieres anotar un cero, escribe `tachar {row}`.
whose-sheet: '¿De quién? Escribe `planilla` y un nombre: {|names}.'

guide:
  roll: Escribe `tirar`. Tienes tres tiradas.
  keep: '`guardar 5 5 6`, o `556`, aparta esas caras y tira el resto.'
  score: 'Acaba con `anotar` y una fila: `anotar 5`, `anotar full`.'
  total: Gana quien más sume en 11 rondas.
  games: Escalera {escalera}, full {full} y póker {poker}, con {served} más a la primera. Generala {generala}; la segunda, {doble}.
  served: Cinco iguales a la primera ganan en el acto.

reasons:
  total: por puntos
  served: con generala servida
