topic:
  title: Logros
  text: Las partidas dan logros, y algunos logros dan un título. Las misiones de cada día pagan gemas, que se gastan en la tienda. Nada de esto cambia un resultado. No cuenta una partida que abandonas o en la que no mueves, ni un rival que el juego limpio descarta.
help:
  achievements:
    usage: logros [grupo|conseguidos|todos]
    summary: Muestra tus logros y cuánto te falta para los demás.
    example: logros bots
  tasks:
    usage: misiones
    summary: Muestra las misiones de hoy, que pagan gemas.
    example: misiones
  shop:
    usage: tienda [comprar <nombre>]
    summary: Vende títulos y presentaciones para el ring.
    example: tienda comprar cara nueva
  title:
    usage: titulo [nombre|quitar]
    summary: Elige el título que luces en tu ficha y en `quien`.
    example: titulo cara nueva
  entrance:
    usage: presentacion [nombre|quitar]
    summary: Elige la frase con la que entras al ring.
    example: presentacion silbando
earned: '{bold:Logro conseguido: {name}.} {text}.'
earned-title: '{bold:Logro conseguido: {name}.} {text}. Es también un título: lúcelo con `titulo`.'
lost: Sin esa partida, pierdes el logro {name}.
summary: '{bold:Logros: {done} de {all}.}'
group-line: '`logros {word}`: {done} de {all}.'
groups-hint: También valen `logros conseguidos` y `logros todos`.
unknown-group: Los grupos de logros son {words}.
groups:
  bots: bots
  general: generales
  ring: ring
  board: tablero
  cards: cartas
  dice: dados
  quick: rapidos
  casino: casino
  all: todos
  earned: conseguidos
done: '{green:hecho}'
progress: '{progress} de {goal}'
line: '{bold:{name}}, {state}. {text}.'
line-title: '{bold:{name}}, {state}. {text}. Da título.'
tasks-title: '{bold:Misiones de hoy}'
task-line: '{bold:{name}}, {state}. {text}, por {sum}.'
task-open: '{bold:{name}}, {state}. {text}, por {sum}. Prueba `{line}`.'
tasks-note: Valen personas y bots. Cambian a la medianoche del servidor.
no-tasks: Hoy no hay misiones.
task-advances: 'Misión {name}: {progress} de {goal}.'
task-paid: '{bold:Misión cumplida: {name}.} Recibes {sum} para la `tienda`.'
task-unpaid: '{bold:Misión cumplida: {name}.} No paga, porque hoy ya la cobró otro personaje desde tu dirección.'
greeting:
  one: 'Hoy te queda una misión: escribe `misiones`.'
  other: 'Hoy tienes {count} misiones: escribe `misiones`.'
next: 'Siguiente meta: {text}. Prueba `{line}`.'
lines:
  fight: practicar {level}
  table: '{word} bot {level}'
  seek: buscar
title:
  menu: Tus títulos
  worn: Luces el título {name}.
  off: No luces ningún título.
  none: Aún no tienes títulos. Los dan algunos `logros`, y se venden en la `tienda`.
  unknown: No tienes ese título. Escribe `titulo` para ver los tuyos.
  owned: Ya tienes {name}. Escribe `titulo` para lucirlo.
  for: título, {sum}
  preview: 'Así lo lucirías: {player}, {name}.'
entrance:
  menu: Tus presentaciones
  worn: 'Entrarás así al ring: {player} {text}'
  off: Entrarás al ring sin presentación.
  none: Aún no tienes presentaciones. Se venden en la `tienda`.
  unknown: No tienes esa presentación. Escribe `presentacion` para ver las tuyas.
  owned: Ya tienes {name}. Escribe `presentacion` para usarla.
  for: presentación, {sum}
  preview: 'Así entrarías al ring: {player} {text}'
  said: '{player} {text}'
  titled: '{player}, {title}, {text}'
wearing: en uso
take-off: No usar nada
yours: ya lo tienes
buy: ¿Comprar por {sum}?
bought: Compras {name} por {sum}.
not-sold: Eso no se vende. Escribe `tienda` para ver qué hay.
shop-title: Tienda
shop-note: Las `misiones` pagan lo que aquí se gasta. Nada de esto cambia un resultado.
sheet:
  title: 'Título: {title}.'
  rating: '{title} {rating}'
  ratings: 'Mejores ratings: {ratings}.'
  streak: 'Racha contra personas: {now}; la mejor, {best}.'
  crowns: 'Coronas: {crowns}.'
  achievements: 'Logros: {done} de {all}.'
data:
  earned: 'Logros conseguidos: {names}.'
  bought: 'Compras: {names}.'
  tasks: 'Misiones cumplidas hoy, guardadas con tu dirección: {names}.'
actions:
  menu:
    label: Misiones y logros
    line: menu logros
  tasks:
    label: Misiones de hoy
    line: misiones
  achievements:
    label: Logros
    line: logros todos
  title:
    label: Título
    line: titulo
  entrance:
    label: Presentación en el ring
    line: presentacion
  shop:
    label: Tienda
    line: tienda
achievements:
  bot-fight:
    name: Primer asalto
    text: Termina un combate contra un bot
  bot-families:
    name: Alma curiosa
    text: Juega contra bots en el ring y a juegos de tablero, de cartas, de dados y rápidos
  bot-win:
    name: Chispas
    text: Gana a un bot
  bot-ten-games:
    name: De mesa en mesa
    text: Juega a 10 juegos distintos contra bots
  bot-five-wins:
    name: Cinco de cinco
    text: Gana a bots en 5 juegos distintos
  bot-twenty-games:
    name: Trotamesas
    text: Juega a 20 juegos distintos contra bots
  bot-damage:
    name: Abollador
    text: Haz 2.000 de daño a bots
  bot-normal:
    name: Subiendo el listón
    text: Gana a un bot normal o difícil
  bot-streak:
    name: Cortocircuito
    text: Gana 3 partidas seguidas contra bots
  bot-hard:
    name: Terror de autómatas
    text: Gana a un bot difícil
  bot-hard-draw:
    name: Sin fisuras
    text: Empata al tres en raya con un bot difícil
  first-match:
    name: Mucho gusto
    text: Termina una partida contra otra persona
  first-win:
    name: Primera victoria
    text: Gana a otra persona
  ten-wins:
    name: Buena mano
    text: Gana 10 partidas a otras personas
  fifty-wins:
    name: Leyenda del Palenque
    text: Gana 50 partidas a otras personas
  regular:
    name: De la casa
    text: Termina 100 partidas contra otras personas
  streak-three:
    name: En racha
    text: Gana 3 partidas seguidas a otras personas
  streak-seven:
    name: Imparable
    text: Gana 7 partidas seguidas a otras personas
  all-rounder:
    name: Todoterreno
    text: Gana a personas en el ring y en juegos de tablero, de cartas, de dados y rápidos
  crowd:
    name: Contra todos
    text: Gana una partida con 3 personas o más como rivales
  ring-win:
    name: Bautismo de arena
    text: Gana un combate a otra persona
  ring-ten:
    name: Gallo del ring
    text: Gana 10 combates a otras personas
  ring-damage:
    name: Mano pesada
    text: Haz 5.000 de daño a otras personas
  ring-kills:
    name: Azote de clones
    text: Derriba a 20 clones de otras personas
  board-win:
    name: Buena jugada
    text: Gana a otra persona en un juego de tablero
  board-five:
    name: Estratega
    text: Gana a personas en 5 juegos de tablero distintos
  board-draw:
    name: Tablas
    text: Empata con otra persona en un juego de tablero
  checkmate:
    name: Jaque mate
    text: Da mate a otra persona al ajedrez
  admiral:
    name: Almirante
    text: Gana 3 partidas de flota a otras personas
  cards-win:
    name: Buenas cartas
    text: Gana a otra persona a las cartas
  cards-four:
    name: As de la baraja
    text: Gana a personas en 4 juegos de cartas distintos
  poker-face:
    name: Cara de póker
    text: Gana una partida de póker a otras personas
  spanish-deck:
    name: Baraja española
    text: Gana a personas al truco y a la escoba
  dice-win:
    name: Buena tirada
    text: Gana a otra persona a los dados
  dice-all:
    name: Cubilete de oro
    text: Gana a personas en 3 juegos de dados distintos
  liar:
    name: Sin pestañear
    text: Gana 3 partidas de mentiroso a otras personas
  quick-win:
    name: Visto y no visto
    text: Gana a otra persona en un juego rápido
  quick-all:
    name: Relámpago
    text: Gana a personas en 3 juegos rápidos distintos
  casino-win:
    name: La casa pierde
    text: Gana una ronda en el casino
  casino-tour:
    name: De visita
    text: Prueba 3 juegos del casino
tasks:
  fight:
    name: Al ring
    text: Termina un combate
  damage:
    name: A golpes
    text: Haz 200 de daño en el ring
  board:
    name: Dos tableros
    text: Juega a 2 juegos de tablero distintos
  in-a-row:
    name: En raya
    text: Gana al tres, al cuatro o al cinco en raya
  cards:
    name: Barajar y repartir
    text: Juega a 2 juegos de cartas distintos
  cards-win:
    name: Mano ganadora
    text: Gana una partida de cartas
  dice:
    name: Que rueden
    text: Termina 2 partidas de dados
  quick:
    name: Deprisa
    text: Juega a 2 juegos rápidos distintos
  variety:
    name: Un poco de todo
    text: 'Juega a 3 tipos de juego: ring, tablero, cartas, dados o rápidos'
  wins:
    name: Tres victorias
    text: Gana 3 partidas
shop:
  new-face:
    name: Cara nueva
  night-owl:
    name: Ave nocturna
  good-loser:
    name: Buen perder
  old-fox:
    name: Zorro viejo
  eminence:
    name: Eminencia
  whistle:
    name: Silbando
    text: entra silbando, con las manos en los bolsillos.
  bow:
    name: Reverencia
    text: saluda a la grada con una larga reverencia.
  drums:
    name: Tambores
    text: pisa la arena al redoble de los tambores.
  thunder:
    name: Trueno
    text: aparece con un trueno que hace callar a la grada.
task-missed: 'No cuenta para la misión {name}: {reasons}.'
missed:
  gave-up: hay que jugar hasta el final
  idle: no has hecho ninguna jugada
  games: este juego ya ha contado hoy
  families: esta clase de juego ya ha contado hoy
  asks: pide «{text}»
learn: Llega al nivel {level} para aprender {skill}
too-dear: Cuesta {sum} y tienes {held}. Gana más con las `misiones`.
