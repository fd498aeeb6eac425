lay: dejar en la mesa
colour-later: elegir color después
half-pot: medio bote
pot: bote
bet: abrir con
raise: subir a
die: dado con un {face}
dice:
  one: '{count} dado'
  other: '{count} dados'
roll: tirar
change-the-rest: cambiar las no elegidas
oneself: a ti
dice-between: '{first}-{last} dados'
