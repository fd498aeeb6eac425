title: '{bold:Ranking: {title}}'
columns:
  place: Puesto
  name: Nombre
  points: Puntos
  rating: Valoración
  wins: Victorias
  draws: Empates
  losses: Derrotas
below: más de {place}
empty: Todavía no hay nadie en ese ranking.
more: Para ver el de un tipo de desafío o un juego, escribe por ejemplo `ranking versus`.
unknown: No hay ningún ranking con ese nombre. Escribe `ranking` y un tipo de desafío o un juego.
did-you-mean: No hay ningún ranking con ese nombre. ¿Querías decir `ranking {name}`?
you-score:
  one: '{bold:Puesto {place}:} ganas {count} punto y sumas {#total}. Tu valoración es {rating} ({change}).'
  other: '{bold:Puesto {place}:} ganas {count} puntos y sumas {#total}. Tu valoración es {rating} ({change}).'
scores:
  one: 'Puesto {place}: {name}, {count} punto, valoración {rating} ({change}).'
  other: 'Puesto {place}: {name}, {count} puntos, valoración {rating} ({change}).'
your-rating: Tu valoración en este juego es {rating} ({change}).
not-rated: 'Esta partida no cuenta para el ranking: {reasons}.'
partly-rated: 'Algún rival no cuenta para el ranking: {reasons}.'
fair-play:
  same-address: jugáis desde la misma dirección
  given-up: hubo un abandono nada más empezar
  too-often:
    one: hoy ya os habéis enfrentado {count} vez
    other: hoy ya os habéis enfrentado {count} veces
help:
  usage: ranking [bots] [tipo o juego] [hoy|mes|temporada [número]]
  summary: Muestra la clasificación.
  details: Los desafíos puntuables dan puntos por puesto. La valoración (sistema Glicko) estima tu fuerza; empieza en 1500 y sube más cuanto mejor es el rival al que vences. Lleva `?` mientras es provisional, por pocas partidas o una larga ausencia.
  example: ranking versus
banners:
  title: '{bold:Estandartes de los campeones}'
  line: '{title}: {names}, hace {time}.'
  none: Aún no cuelga ningún estandarte. Se ganan en temporadas, gauntlets y torneos puntuables.
  in-sight: Escribe `mirar estandartes` para ver a los campeones.
  gauntlet: Gauntlet {name}
periods:
  title: '{title}, {period}'
  day: hoy
  month: este mes
  season: temporada {number}
  no-such-season: No existe esa temporada. La que está en juego es la {season}.
annul:
  already: La partida {id} ya estaba anulada.
  nothing: La partida {id} ya terminó, y no constan puntos, valoración ni récord que retirar.
  peer: 'No puedes anular esa partida: la jugó {name}, cuyo rango no es inferior al tuyo.'
  yours: La administración ha anulado la partida {id}. Deja de contar para tus puntos, tu valoración y los récords.
  done: Partida {id} anulada. Deja de contar para {names}.
season:
  numbered: Temporada {number}
  named: Temporada {number} ({name})
  present: Está en juego la temporada {number}. Escribe `ranking temporada` para ver cómo va.
  line: '{title}, cerrada hace {time}: `ranking temporada {number}`.'
  long-name: El nombre de una temporada tiene como mucho {most} caracteres.
  empty: La temporada {number} aún no tiene ningún resultado, así que sigue abierta.
  crowned: '{bold:Fin de la {title}.} El título es para {names}. Empieza la temporada {next}.'
  closed: '{bold:Fin de la {title}.} Nadie sumó puntos en desafíos, y el título queda desierto. Empieza la temporada {next}.'
  you-win: Has ganado la {title}. Tu estandarte cuelga en la sala de desafíos.
  help:
    usage: temporada [cerrar [nombre]]
    summary: Muestra la temporada en juego y las anteriores.
    details: La gana quien suma más puntos en desafíos puntuables. Con `temporada cerrar`, un inmortal corona a quien va en cabeza, archiva los puntos y abre la siguiente. La valoración se conserva.
    example: temporada
provisional:
  rating: '{rating} (provisional)'
  change: '{change}, provisional'
  legend: '{faint:? valoración provisional, por pocas partidas o una larga ausencia.}'
