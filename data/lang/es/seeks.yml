ladder: Duelos
with-options: '{game} ({options})'
rival: '{name} ({rating})'
line: '{name} ({rating}) busca {title}, {stake}'
nobody: Nadie busca rival ahora. Empieza tú, por ejemplo con `buscar ajedrez`, o juega contra un bot.
more:
  one: Hay {count} búsqueda más. Escribe `buscar {next}` para verla.
  other: Hay {#count} búsquedas más. Escribe `buscar {next}` para seguir.
already: Ya buscas rival para {title}. Escribe `buscar cancelar` para dejarlo.
not-seeking: No estás buscando rival. Escribe `buscar` para empezar.
unknown: No hay ningún juego con ese nombre. Escribe `juegos` para verlos, o `buscar {duel}` para un duelo.
wrong-seats: Para {game} se buscan mesas de {|counts} jugadores. Cambia `asientos=`.
no-partner: Al buscar no se elige pareja. Quita `pareja=`, o abre una mesa con `crear`.
only-ring: La única opción de un duelo es `ring=<nombre>`. Para otras reglas, escribe `organizar`.
identical: '{name} ya espera en una mesa igual. Para jugar allí, escribe `cancelar` y luego `unirse {id}`.'
nothing-to-join: No hay ninguna mesa a la que unirte. Escribe `buscar` para encontrar rival.
more-to-join: Hay más mesas abiertas. Escribe `mesas 2` para seguir.
menu:
  title: Buscar rival
  duel: un duelo en igualdad, para el ranking de duelos
  games: Juegos de mesa
  stop: Dejar de buscar {title}, {stake}
  house-rules: Con reglas de la casa
  bot: Jugar contra un bot
news:
  seeking: Buscas rival para {title}, {stake}. Mientras tanto puedes hacer otra cosa; `buscar cancelar` lo deja.
  asked: '{bold yellow:Hay partida de {title}, {stake}, con {rivals}.} Escribe `aceptar` para dejar lo que estás jugando, o `rechazar`: tienes {time}.'
  waiting: Hay partida de {title} con {rivals}, si acepta quien está en otro juego. Tiene {time}.
  accepted: Aceptas. Sigue jugando hasta que respondan los demás.
  found: '{bold green:Juegas a {title} con {rivals}}, {stake}.'
  resumed: Esa partida no sale. Sigues buscando rival para {title}.
  try-bot: Para jugar ya contra un bot sin dejar de buscar, escribe `{line}`.
ended:
  cancelled: Dejas de buscar rival para {title}.
  replaced: Dejas de buscar rival para {title}, {stake}.
  expired: No ha aparecido rival para {title}, y dejas de buscar. Escribe `buscar` para volver a intentarlo.
  declined: Rechazas la partida y dejas de buscar rival para {title}.
  unanswered: No has aceptado a tiempo, y dejas de buscar rival para {title}.
  unable: Había rival para {title}, {stake}, pero ahora no puedes jugar, y dejas de buscar.
  playing: Ya tienes con quién jugar, así que dejas de buscar rival para {title}.
  away: Al perder la conexión dejaste de buscar rival para {title}.
help:
  usage: buscar [<juego>|versus [apuesta] [opciones] | cancelar]
  summary: Te empareja con quien busque lo mismo; a secas, muestra quién busca qué.
  details: 'Primero se busca a alguien de rating parecido, y luego a cualquiera. La apuesta solo se retiene al emparejar. Mientras esperas puedes jugar contra un bot o en el casino: cuando haya rival, escribe `aceptar`. Un juego admite las opciones de su mesa, y con `bots=si` también juegas con cuentas de bot. `buscar versus` se lucha a nivel 100, admite `ring=` y cuenta para `ranking duelos`.'
  example: buscar ajedrez 100
one-sided: Al buscar no se elige `{name}=`, porque tu rival querría lo mismo. Quítalo, o abre una mesa con `crear`.
bot-lines:
  duel: practicar
  table: '{word} bot'
