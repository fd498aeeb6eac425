name: '{rank} de {suit}'
the: { masculine: 'el {card}', feminine: 'la {card}' }

# `face` is printed on a card where there are no suit symbols, in up to 5 letters.
# `edge` is what shows of an overlapped card, in up to 3.
french:
  ranks:
    {
      '2': '2',
      '3': '3',
      '4': '4',
      '5': '5',
      '6': '6',
      '7': '7',
      '8': '8',
      '9': '9',
      t: '10',
      j: jota,
      q: reina,
      k: rey,
      a: as,
    }
  spades: { name: picas, face: picas, edge: pic }
  hearts: { name: corazones, face: coraz, edge: cor }
  diamonds: { name: diamantes, face: diam, edge: dia }
  clubs: { name: tréboles, face: tréb, edge: tré }

# A suit's `name` is printed on its cards, in up to 7 letters.
spanish:
  ranks:
    {
      '1': as,
      '2': '2',
      '3': '3',
      '4': '4',
      '5': '5',
      '6': '6',
      '7': '7',
      '10': sota,
      '11': caballo,
      '12': rey,
    }
  oros: { name: oros, edge: oro }
  copas: { name: copas, edge: cop }
  espadas: { name: espadas, edge: esp }
  bastos: { name: bastos, edge: bas }

# Colours, `skip` and `reverse` are printed on the cards, in up to 8 letters.
colour:
  name: '{rank} {colour}'
  ranks: { skip: salto, reverse: giro, draw-two: '+2', wild: comodín, wild-four: comodín +4 }
  red: { name: rojo, edge: roj }
  yellow: { name: amarillo, edge: ama }
  green: { name: verde, edge: ver }
  blue: { name: azul, edge: azu }
  any: { name: comodín, edge: com }
