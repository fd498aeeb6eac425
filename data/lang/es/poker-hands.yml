hands:
  royal-flush: escalera real
  straight-flush: escalera de color {highest}
  four-of-a-kind: póker de {first}
  full-house: full de {first} y {second}
  flush: color {highest}
  straight: escalera {highest}
  three-of-a-kind: trío de {first}
  two-pair: doble pareja de {first} y {second}
  pair: pareja de {first}
  high-card: carta alta {highest}

# By rank: 11 is the jack and 14 the ace.
highest:
  '2': al dos
  '3': al tres
  '4': al cuatro
  '5': al cinco
  '6': al seis
  '7': al siete
  '8': al ocho
  '9': al nueve
  '10': al diez
  '11': a la jota
  '12': a la reina
  '13': al rey
  '14': al as
several:
  '2': doses
  '3': treses
  '4': cuatros
  '5': cincos
  '6': seises
  '7': sietes
  '8': ochos
  '9': nueves
  '10': dieces
  '11': jotas
  '12': reinas
  '13': reyes
  '14': ases
