title: Qué hacer
nothing: Ahora mismo no hay nada en esa lista. Escribe `menu` para ver qué más puedes hacer.
bell: Campana del terminal en tu turno y en los avisos
help:
  usage: menu [bot|nivel|mesas|abrir|desafios|torneos|tragaperras|ver|logros|ir|mas]
  summary: Muestra lo que puedes hacer ahora, para elegirlo por su número.
  example: menu bot
leave:
  label: Salir
  line: salir
walk:
  label: Ir a otro sitio
  line: menu ir
go:
  label: '{name}'
  line: ir {id}
go-to:
  label: 'Ir a: {name}'
  line: ir {id}
watch:
  label: Ver una partida
  line: menu ver
watch-one:
  label: '{game}: {names}'
  line: ver {id}
stop-watching:
  label: Dejar de ver
  line: salir
accept-draw:
  label: Aceptar las tablas
  line: tablas
accept-takeback:
  label: Dejar que deshaga
  line: deshacer
play-on:
  label: Rechazar
  line: no
take-back:
  label: Deshacer
  line: deshacer
offer-draw:
  label: Ofrecer tablas
  line: tablas
give-up:
  label: Abandonar
  line: abandonar
accept:
  label: Aceptar a {name}
  line: aceptar {which}
decline:
  label: Rechazar a {name}
  line: rechazar {which}
rematch:
  label: 'Revancha: {game}'
  line: revancha
bot:
  label: Jugar contra un bot
  line: menu bot
bot-game:
  label: '{game}'
  line: '{word} bot'
tables:
  label: Mesas
  line: menu mesas
open:
  label: Abrir una mesa
  line: menu abrir
open-game:
  label: '{game}'
  line: '{word} crear'
sit:
  label: '{game} con {host}, {stake}'
  line: unirse {id}
start-table:
  label: Empezar ya
  line: empezar
fill-table:
  label: Completar con bots
  line: rellenar
seek:
  label: Buscar rival
  line: buscar
stop-seeking:
  label: Dejar de buscar
  line: buscar cancelar
practise:
  label: Luchar contra un bot
  line: practicar
challenges:
  label: Desafíos
  line: menu desafios
organise:
  label: Organizar un desafío
  line: organizar
sign-up:
  label: Inscribirse en un desafío
  line: inscribirse
sign-up-to:
  label: Aceptar el desafío {id}
  line: inscribirse {id}
enter:
  label: Entrar al ring {id}
  line: entrar {id}
withdraw:
  label: Dejar el desafío {id}
  line: desinscribirse {id}
start-challenge:
  label: Empezar el desafío {id}
  line: empezar {id}
fill-challenge:
  label: Completar con bots
  line: rellenar
dissolve:
  label: Disolver el desafío {id}
  line: disolver {id}
casino:
  label: Casino
  line: casino
again:
  label: Otra vez ({stake})
  line: otra vez
change-bet:
  label: Cambiar apuesta
  line: cambiar apuesta
slots:
  label: Tragaperras
  line: menu tragaperras
machine:
  label: '{name}'
  line: tragaperras {id}
spin:
  label: 'Girar: {name}'
  line: girar
press:
  label: 'Girar: {name}'
  line: pulsar boton
tournaments:
  label: Torneos
  line: menu torneos
new-tournament:
  label: Organizar un torneo
  line: torneo crear
join-tournament:
  label: 'Unirse al torneo {id}: {title}'
  line: torneo unirse {id}
bracket:
  label: 'Cómo va el torneo {id}: {title}'
  line: torneo {id}
own-bracket:
  label: Tu torneo
  line: torneo {id}
follow:
  label: Ver a {names}
  line: ver {id}
leave-tournament:
  label: Retirarse del torneo {id}
  line: torneo salir {id}
cancel-tournament:
  label: Cancelar el torneo {id}
  line: torneo cancelar {id}
start-tournament:
  label: Empezar el torneo {id}
  line: torneo empezar {id}
fill-tournament:
  label: Completar el torneo {id} con bots
  line: torneo rellenar {id}
people:
  label: Gente
  line: gente
repeat-chips:
  label: Repetir fichas
  line: repetir
sign-up-to-own:
  label: Inscribirte en tu desafío {id}
  line: inscribirse {id}
more:
  label: Ayuda y más
  line: menu mas
help-topics:
  label: Ayuda
  line: menu ayuda
first-steps:
  label: Primeros pasos
  line: ayuda
help-topic:
  label: '{title}'
  line: ayuda {word}
look:
  label: Mirar alrededor
  line: mirar
who:
  label: Quién está
  line: quien
sheet:
  label: Tu ficha
  line: ficha
inventory:
  label: Inventario
  line: inventario
rankings:
  label: Rankings
  line: menu ranking
main-ranking:
  label: General
  line: ranking
ranking:
  label: '{title}'
  line: ranking {word}
history:
  label: Historial
  line: historial
replays:
  label: Repeticiones
  line: menu repeticiones
replay:
  label: '{game}: {result}, {when}'
  line: repeticion {id}
step-back:
  label: Anterior
  line: atras
step-on:
  label: Siguiente
  line: siguiente
last-step:
  label: Al final
  line: fin
settings:
  label: Ajustes
  line: menu ajustes
all-settings:
  label: Ver cómo están
  line: ajustes
option:
  label: '{label}'
  line: menu ajustes {option}
set-option:
  label: '{label}'
  line: ajustes {option} {word}
disconnect:
  label: Desconectar
  line: desconectar
bot-levels:
  label: Elegir el nivel del bot
  line: menu nivel
bot-level:
  label: '{name}'
  line: menu nivel {level}
  title: 'Jugar contra un bot: {name}'
bot-game-at:
  label: '{game}'
  line: '{word} bot {level}'
practise-at:
  label: 'Luchar contra un bot: {name}'
  line: practicar {level}
