just-now: hace un momento
ago: hace {time}
numbered: '{number}. {text}'
empty: No has escrito nada. Escribe el texto, o `cancelar`.
drafts:
  kept: '{why} Tu texto queda guardado en `borradores`.'
  found: 'Tenías este borrador: {words}'
  use: ¿Lo envías?
  heading: 'Textos tuyos que no se enviaron:'
  row: '{n}. {words}'
  none: No tienes borradores.
mail:
  stored: 'Cartas: {held} en tu buzón y {sent} tuyas en los de otros.'
  row: 'De {name}, {when}: {words}'
  new-row: '{yellow:Nueva}, de {name}, {when}: {words}'
  prompt: 'Tu carta para {name}, de hasta {most} caracteres'
  none-unread: No tienes cartas sin leer. Escribe `correo` para ver tu buzón.
  no-such: No tienes ninguna carta con ese número. Míralos con `correo`.
  letter: '{bold:Carta {number}, de {name}}, {when}: {words}'
  unread:
    one: 'Tienes una carta sin leer: `correo leer`.'
    other: 'Tienes {count} cartas sin leer: `correo leer`.'
  removed-read:
    one: Borras una carta leída.
    other: Borras {count} cartas leídas.
  removed: Borras la carta {number}.
  empty: Tu buzón está vacío. Escribe a alguien con `correo <nombre> <texto>`.
  heading: '{bold:Tu buzón}, con {held} de {most}. Abre una carta con `correo leer <número>`.'
  full: 'El buzón de {name} está lleno: el máximo es {most}. Cuando haga sitio, escribe `correo {name}`.'
  too-many: 'En el buzón de {name} no caben más cartas tuyas: el máximo es {most}. Cuando borre alguna, escribe `correo {name}`.'
  sent: Tu carta ya está en el buzón de {name}.
  arrived: '{green:Tienes carta de {name}.} Escribe `correo leer`.'
  send-later: '{why} Para enviárselo por correo, escribe `correo {name}`.'
  offer: ¿Se lo envías por correo?
friends:
  stored: 'Amistades y peticiones: {names}.'
  already-friend: '{name} ya está entre tus amigos.'
  already-sent: Ya se lo has pedido a {name}, que aún no ha contestado.
  full: 'Tu lista de amigos está llena: el máximo es {most}. Haz sitio con `amigo quitar <nombre>`.'
  too-many-requests: '{name} tiene demasiadas peticiones sin contestar: el máximo es {most}.'
  sent: Le pides amistad a {name}. Falta que acepte.
  received: '{green:{name} te pide amistad.} Acepta con `amigo {name}`.'
  not-listed: '{name} no está en tu lista. Mírala con `amigos`.'
  removed: Quitas a {name} de tu lista de amigos.
  joined: '{name} ya está entre tus amigos.'
  arrived: '{green:[amigos]} {name} acaba de conectarse.'
  row: '{bold:{name}} está {where}.'
  list-friend: 'Sin conectar: {names}.'
  list-received: 'Te piden amistad: {names}. Contesta con `amigo <nombre>` o `amigo quitar <nombre>`.'
  list-sent: Esperas respuesta de {names}.
  none: Tu lista de amigos está vacía. Pídeselo a alguien con `amigo <nombre>`.
news:
  unread:
    one: 'Hay una noticia sin leer: `noticias`.'
    other: 'Hay {count} noticias sin leer: `noticias`.'
  none: No hay noticias.
  no-such: No hay ninguna noticia con ese número. Mira las últimas con `noticias`.
  staff: la administración
  item: '{bold:Noticia {number}}, de {name}, {when}: {words}'
  prompt: 'La noticia, de hasta {most} caracteres'
  posted: Publicas la noticia {number}.
  arrived: '{yellow:Hay una noticia nueva.} Escribe `noticias`.'
  removed: Quitas la noticia {number}.
recent:
  too-many: Puedes pedir hasta {most} líneas.
  row: '{text} {faint:({when})}'
  none: No has oído nada últimamente.
description:
  saved: Descripción guardada. La leerá quien escriba `mirar {name}` o `ficha {name}`.
  prompt: 'Tu descripción, de hasta {most} caracteres'
  line: 'Descripción: {words}'
  none: No tienes descripción. Ponte una con `descripcion <texto>`.
reports:
  stored:
    one: Un aviso tuyo a la administración.
    other: '{count} avisos tuyos a la administración.'
  prompt-player: 'Cuenta qué ha pasado, en {most} caracteres como mucho'
  prompt-bug: 'Cuenta qué ha fallado, en {most} caracteres como mucho'
  prompt-idea: 'Cuenta tu idea, en {most} caracteres como mucho'
  self: No puedes denunciarte. Escribe el nombre de otro personaje.
  too-many: 'Tienes demasiados avisos sin atender: el máximo es {most}. Espera a que la administración cierre alguno.'
  filed-player: La administración recibe tu denuncia, el aviso {number}, con lo último que te llegó de ese personaje. Para no oírlo más, usa `ignorar <nombre>`.
  filed-bug: Gracias. La administración recibe el fallo como aviso {number}.
  filed-idea: Gracias. La administración recibe tu idea como aviso {number}.
  arrived: '{yellow:Aviso nuevo de {name}.} Escribe `denuncias {number}`.'
  row-player: '{number}. {name} denuncia a {subject}, {when}: {words}'
  row-bug: '{number}. Fallo visto por {name}, {when}: {words}'
  row-idea: '{number}. Idea de {name}, {when}: {words}'
  none: No hay avisos abiertos.
  no-page: Esa página no existe. La última es la {pages}.
  open:
    one: 'Hay un aviso abierto:'
    other: 'Hay {count} avisos abiertos:'
  more: Sigue con `denuncias pagina {page}`.
  hint: Lee uno con `denuncias <número>` y ciérralo con `denuncias cerrar <número>`.
  place: 'Lugar: {place}.'
  place-and-match: 'Lugar: {place}, en la partida {match}.'
  no-quotes: No le había llegado nada de ese personaje últimamente.
  quote: 'Por {channel}, {when}: {words}'
  was-closed: Lo cerró {name} {when}.
  already-closed: El aviso {number} ya está cerrado.
  closed: Cierras el aviso {number}.
  dealt-with: La administración ha atendido tu aviso {number}.
  no-such: No hay ningún aviso con ese número. Míralos con `denuncias`.
greeting:
  then: '{text} {next}'
  entry: «{title}» dentro de {time}
  today: 'Hoy en la `agenda`: {items}.'
  others:
    one: uno más
    other: '{count} más'
  friends: 'Amigos en línea: {names}.'
  requests:
    one: 'Tienes una petición de amistad: `amigos`.'
    other: 'Tienes {count} peticiones de amistad: `amigos`.'
  reports:
    one: 'Hay un aviso abierto: `denuncias`.'
    other: 'Hay {count} avisos abiertos: `denuncias`.'
menu:
  title: Gente
  unread:
    one: una sin leer
    other: '{count} sin leer'
  mail: Correo
  friends: Amigos
  news: Noticias
  recent: Lo último que has oído
  description: Cambiar tu descripción
  report: Denunciar a alguien
  bug: Avisar de un fallo
  idea: Proponer una idea
  who: 'Nombre del personaje (`cancelar` sale):'
  write: Escribir una carta
  letter: Carta de {name}
  answer: Contestar
  delete: Borrarla
  add: Pedir amistad
  accept: Aceptar su amistad
  remove: Quitar de la lista
  state-friend: sin conectar
  state-sent: aún no ha contestado
  state-received: te pide amistad
help:
  people:
    usage: gente
    summary: Abre el menú de correo, amigos y noticias.
    example: gente
  drafts:
    usage: borradores [borrar]
    summary: Muestra los textos tuyos que no se pudieron enviar.
    example: borradores
    details: Para enviar una carta guardada, escribe `correo <nombre>` sin texto.
  mail:
    usage: correo [<nombre> <texto> | leer [número] | borrar <número>|leidas]
    summary: Escribe a alguien aunque no esté, o lee tus cartas.
    example: correo Ana Mañana juego a las diez
    details: Sin nada más, muestra tu buzón. `correo leer` abre la carta más antigua sin leer.
  friends:
    usage: amigos [<nombre> | quitar <nombre>]
    summary: Muestra qué hacen tus amigos, o pide amistad.
    example: amigo Ana
    details: Hace falta que lo pidan las dos partes. Desde entonces te enteras cuando se conecta.
  news:
    usage: noticias [número | publicar <texto> | quitar <número>]
    summary: Muestra lo que ha publicado la administración.
    example: noticias
    details: Salen las que no has leído o, si no hay, las últimas. Publicar y quitar piden permiso.
  recent:
    usage: ultimos [canal|mensajes] [número]
    summary: Repite lo último que has oído.
    example: ultimos mensajes 5
  description:
    usage: descripcion [<texto> | borrar]
    summary: Cambia lo que lee quien te mira.
    example: descripcion Lleva un poncho rojo
  report:
    usage: denunciar <nombre> <motivo>
    summary: Avisa a la administración de que alguien molesta.
    example: denunciar Ana Me insulta en cada partida
    details: Va con tu sala, tu partida y lo último que te llegó de ese personaje, que no se entera.
  bug:
    usage: bug <texto>
    summary: Avisa a la administración de un fallo.
    example: bug El tablero sale cortado
  idea:
    usage: idea <texto>
    summary: Propone una idea a la administración.
    example: idea Un torneo de truco los viernes
  reports:
    usage: denuncias [número | cerrar <número> | pagina <número>]
    summary: Muestra y cierra denuncias, fallos e ideas.
    example: denuncias cerrar 3
asking: '{question} (`cancelar` sale):'
