name: '{rank} of {suit}'
the: { masculine: 'the {card}', feminine: 'the {card}' }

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
      j: jack,
      q: queen,
      k: king,
      a: ace,
    }
  spades: { name: spades, face: spade, edge: spa }
  hearts: { name: hearts, face: heart, edge: hea }
  diamonds: { name: diamonds, face: diam, edge: dia }
  clubs: { name: clubs, face: club, edge: clu }

# A suit's `name` is printed on its cards, in up to 7 letters.
spanish:
  ranks:
    {
      '1': ace,
      '2': '2',
      '3': '3',
      '4': '4',
      '5': '5',
      '6': '6',
      '7': '7',
      '10': jack,
      '11': knight,
      '12': king,
    }
  oros: { name: coins, edge: coi }
  copas: { name: cups, edge: cup }
  espadas: { name: swords, edge: swo }
  bastos: { name: clubs, edge: clu }

# Colours, `skip` and `reverse` are printed on the cards, in up to 8 letters.
colour:
  name: '{colour} {rank}'
  ranks: { skip: skip, reverse: reverse, draw-two: '+2', wild: wild, wild-four: wild +4 }
  red: { name: red, edge: red }
  yellow: { name: yellow, edge: yel }
  green: { name: green, edge: gre }
  blue: { name: blue, edge: blu }
  any: { name: wild, edge: any }
