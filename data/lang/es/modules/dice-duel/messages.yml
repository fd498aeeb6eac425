opens:
  you: 'Abres tú: escribe `tirar`.'
  they: Abre {name}.
throws:
  you: Agitas el cubilete y tiras...
  they: '{name} agita el cubilete y tira...'
first-die:
  open: '  Un {bold:{die}}... y el otro sigue rodando.'
  enough: '  Un {bold:{die}}... ¡y con eso ya basta!'
  needs: '  Un {bold:{die}}... hace falta un {needed} o más para ganar.'
  needs-six: '  Un {bold:{die}}... solo un 6 gana.'
  six-ties: '  Un {bold:{die}}... solo un 6 salva el empate.'
  short: '  Un {bold:{die}}... ya no alcanza ni con un 6.'
rolls:
  you: 'Sacas {dice}: {bold:{total}} en total.'
  they: '{name} saca {dice}: {bold:{total}} en total.'
has-not-rolled:
  you: Aún no tienes tirada en esta ronda.
  they: '{name} aún no tiene tirada en esta ronda.'
still-rolling: Los dados siguen rodando. Espera a que se paren.

caption:
  total: Suma {bold:{total}}
  winning: '{bold green:Suma {total}, ¡gana!}'

guide:
  move: Escribe `tirar`, o solo `t`, para lanzar tus dos dados.
  order: Cada ronda la abre quien cerró la anterior.
  higher: La suma más alta se lleva la ronda; si empatan, se repite.
