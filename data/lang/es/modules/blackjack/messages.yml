dealt: El crupier baraja y reparte.
dealt-and-peeks: El crupier reparte y mira su carta oculta, por si tiene blackjack...
hand: 'Tienes {cards}: {bold:{total}}.'
split-hand: 'En la mano {number} tienes {cards}: {bold:{total}}.'
now-playing: Juegas la mano {number}, con {bold:{total}}.
bust: '{bold red:¡Te pasas de {target}!}'
both-results: La mano 1 {first} y la mano 2 {second}.

total:
  hard: '{total}'
  soft: '{low} o {total}'
  blackjack: blackjack

moved:
  hit: 'Pides y sale {bold:{card}}: {bold:{total}}.'
  stand: Te plantas con {bold:{total}}.
  stand-both: Te plantas con las dos manos.
  double: 'Doblas a {#stake} y sale {bold:{card}}: {bold:{total}}.'
  split: Divides la pareja, con {#stake} en cada mano.

dealer:
  no-blackjack: El crupier no tiene blackjack.
  hides: El crupier tiene {cards} y una carta oculta.
  holds: 'El crupier tiene {cards}: {bold:{total}}.'
  busts-with: 'El crupier tiene {cards}: se pasa con {bold:{total}}.'
  turns: 'El crupier descubre {bold:{card}}: {bold:{total}}.'
  draws: 'El crupier saca {bold:{card}}: {bold:{total}}.'
  busts: 'El crupier saca {bold:{card}}: {bold green:¡se pasa con {total}!}'

results:
  blackjack: es blackjack
  win: gana
  push: empata
  lose: pierde
  bust: se pasa

# Under a split hand there is room for 15 columns.
table:
  dealer:
    hidden: '{bold:Crupier}: {total} + ?'
    shown: '{bold:Crupier}: {bold:{total}}'
    bust: '{bold:Crupier}: {bold:{total}}, se pasa'
  hand: '{bold:Tu mano}: {bold bright-yellow:{total}}'
  split-hand: '{bold:Mano {number}}: {bold bright-yellow:{total}}'
  doubled: '{yellow:Doblada: {#stake}}'
  status:
    playing: '{bold cyan:En juego}'
    waiting: En espera
    stood: Plantada
    blackjack: '{bold green:Blackjack}'
    win: '{bold green:Gana}'
    push: '{yellow:Empata}'
    lose: '{red:Pierde}'
    bust: '{red:Se pasa}'

refusals:
  peeking: El crupier está mirando su carta oculta. Espera un instante y repite la jugada.
  revealing: Tu jugada ha terminado. Espera a ver las cartas del crupier.
  late-double: Solo puedes doblar con dos cartas en la mano. Escribe `pedir` o `plantarse`.
  no-pair: Solo puedes dividir tus dos primeras cartas, y si valen lo mismo. Escribe `pedir` o `plantarse`.
  second-split: Solo puedes dividir una vez por ronda. Escribe `pedir` o `plantarse`.
  one-hand: Solo tienes una mano en juego. Escribe `plantarse`.

guide:
  moves: Acércate a 21 sin pasarte con `pedir` y `plantarse`.
  double: '`doblar`: otra apuesta y una sola carta más.'
  split: '`dividir` una pareja: otra apuesta y dos manos.'
  values: Las figuras valen 10, y el as, 11 o 1.
  win: Ganar al crupier paga 1:1.
  blackjack: Un blackjack (21 de salida) paga {odds}.
  push: El empate devuelve la apuesta.
  dealer: El crupier se planta con cualquier {stands}.

reasons:
  blackjack: con blackjack
  win: al sumar más que el crupier
  dealer-bust: al pasarse el crupier
  push: al sumar lo mismo que el crupier
  lose: al sumar menos que el crupier
  dealer-blackjack: ante el blackjack del crupier
  bust: al pasarte de 21
  both-hands: entre las dos manos
