machines:
  comida:
    name: La Despensa
    theme: Huele a huerta y suena a caja registradora. Paga en comida, que cura en el ring.
  armaduras:
    name: La Armería
    theme: Sus rodillos caen como martillos sobre el yunque. Paga en piezas de armadura.
  minerales:
    name: La Veta
    theme: Traquetea como una vagoneta en la mina. Paga en minerales de colección.
plain:
  name: '{id}'
  theme: Una máquina de la casa.
columns:
  word: Escribe
  machine: Máquina
  cost: Tirada
  pot: Bote
  symbol: Símbolo
  cell: En cada casilla
  line: En cada línea
word: '`{id}`'
pick: Abre una con `tragaperras <nombre>`, como `tragaperras {id}`.
none: No hay ninguna máquina.
unknown: No hay ninguna máquina con ese nombre. Escribe `tragaperras` para verlas.
none-open: No tienes ninguna máquina abierta. Míralas con `tragaperras` y abre una con `tragaperras <nombre>`.
no-button: Aquí no hay ningún botón. Escribe `tragaperras` para jugar desde donde estás.
still-turning: Los rodillos aún giran. Espera a que paren y tira otra vez.
too-poor: Una tirada cuesta {cost} y tienes {held}. Busca otra máquina con `tragaperras`, o prueba a pedir tu `paga`.
title: '{bold yellow:{name}}'
share: '{#percent}%'
one-in: 1 de cada {#tries}
pays: >-
  Hay {lines} líneas: filas, columnas y diagonales. Cada una con tres iguales da ese objeto y devuelve {sum} del bote, mientras quede. Nueve iguales se llevan además el bote entero.
odds: >-
  Una tirada tiene {#mean} líneas de media, el {#percent}% de las tiradas tiene alguna y el bote cae 1 de cada {#tries} veces.
house: La casa se queda el {percent}% de cada tirada.
sign: 'Total: {bold:{total}}. Bote: {bold yellow:{pot}}.'
signboard: 'Su letrero dice: {sign}'
invite: Escribe `girar` para tirar por {cost}.
stands: 'Hay una tragaperras, {bold:{name}}: `pulsar boton` cuesta {cost}.'
statistics: |-
  {bold yellow:{name}} (`{id}`)
    Bote más alto: {highest}
    Bote actual: {pot}
    Total jugado: {total}
    Tiradas: {#spins}
    Último bote para: {winner}
nobody: nadie todavía
start: Tirada {spin}. Echas {cost} en {name} y los rodillos giran.
column: '  Columna {number}: {,symbols}'
lines:
  top: la fila de arriba
  middle: la fila del medio
  bottom: la fila de abajo
  left: la columna izquierda
  centre: la columna central
  right: la columna derecha
  falling: la diagonal que baja
  rising: la diagonal que sube
  all: todas las direcciones
won:
  one: '{bold green:Ganas {winnings}} con línea en {places}'
  other: '{bold green:Ganas {winnings}} con {count} líneas, en {places}'
lost: Ninguna línea
verdict: '{verdict}.'
spoken: '{verdict}; arriba, {top}; en medio, {middle}; abajo, {bottom}.'
pot-short: El bote no daba para más.
after: '{balance} Total: {total}. Bote: {pot}.'
seen:
  won: '{player} pulsa el botón y gana {winnings}. Total: {total}. Bote: {pot}.'
  lost: '{player} pulsa el botón, sin suerte. Total: {total}. Bote: {pot}.'
jackpot:
  own: '{bold yellow:¡Nueve iguales! Entre fuegos artificiales, te llevas el bote: {sum}.}'
  news: '{bold yellow:¡Fuegos artificiales! {player} se lleva el bote de {name}: {sum}.}'
topic:
  title: Máquinas tragaperras
  text: >-
    Pagan objetos, y cada una tiene un bote que crece con las tiradas de todo el mundo. Se juegan desde cualquier sitio. Mira lo que has ganado con `inventario`.
help:
  mgui:
    usage: mgui machines|machine <nombre>|stats [nombre]
    summary: Lista las tragaperras, abre una o muestra sus estadísticas.
    example: mgui machine comida
  tragaperras:
    usage: tragaperras [nombre]
    summary: Lista las máquinas, o abre una.
    example: tragaperras comida
  girar:
    usage: girar
    summary: Paga una tirada en la máquina que has abierto.
    example: girar
  pulsar:
    usage: pulsar boton
    summary: Paga una tirada en la máquina de la sala, a la vista de todos.
    example: pulsar boton
case:
  played: '{bold:{name}} es una vitrina de cristal de tres por tres, con un botón a su derecha. Dentro flota la última tirada:'
  idle: '{bold:{name}} es una vitrina de cristal de tres por tres, con un botón a su derecha. Dentro flotan sus símbolos, a la espera de una tirada:'
  spoken: Arriba, {top}; en medio, {middle}; abajo, {bottom}.
  invite: Escribe `pulsar boton` para tirar por {cost}, o `tragaperras {id}` para ver qué paga.
reasons:
  no-line: sin ninguna línea
  lines: con tres iguales en línea
  jackpot: con nueve iguales, que se llevan además el bote
detail: '`tragaperras`, con bote y objetos'
