hands:
  royal-flush: a royal flush
  straight-flush: a straight flush, {highest}
  four-of-a-kind: four {first}
  full-house: '{first} full of {second}'
  flush: a flush, {highest}
  straight: a straight, {highest}
  three-of-a-kind: three {first}
  two-pair: two pair, {first} and {second}
  pair: a pair of {first}
  high-card: '{highest}'

# By rank: 11 is the jack and 14 the ace.
highest:
  '2': two high
  '3': three high
  '4': four high
  '5': five high
  '6': six high
  '7': seven high
  '8': eight high
  '9': nine high
  '10': ten high
  '11': jack high
  '12': queen high
  '13': king high
  '14': ace high
several:
  '2': twos
  '3': threes
  '4': fours
  '5': fives
  '6': sixes
  '7': sevens
  '8': eights
  '9': nines
  '10': tens
  '11': jacks
  '12': queens
  '13': kings
  '14': aces
