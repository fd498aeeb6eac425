say:
  heard: '{bold:{name}} dice: {words}'
  own: 'Dices: {words}'
emote: '{faint:[gesto]} {name} {words}'
on-chat: '{magenta:[chat]} {bold:{name}}: {words}'
tagged: '{yellow:[{tag}]} {text}'
tell:
  heard: '{green:{name} te dice:} {words}'
  own: '{green:Le dices a {to}:} {words}'
  kept: '{to} ha perdido la conexión. Verá tu mensaje si vuelve antes de que acabe su partida.'
  self: Ese es tu nombre. Escribe `quien` para ver con quién puedes hablar.
  ignored: '{to} no acepta tus mensajes.'
  ignoring: Estás ignorando a {to}, que no podría contestarte. Escribe antes `ignorar {to}`.
  nobody: Nadie te ha escrito todavía con `mensaje <nombre> <texto>`. Para contestar una carta, mira `ayuda correo`.
too-long: Tu mensaje tiene {#length} caracteres y el máximo es {#most}. Divídelo en varios.
too-fast: Van muchos mensajes seguidos. Espera {wait} y repite el mensaje.
silenced: La administración te ha retirado la palabra {term}. Puedes seguir jugando.
term:
  timed: durante {time}
  open: hasta nuevo aviso
  bad: «{text}» no es una duración. Escríbela con su unidad, como `30m`, `2h` o `7d`.
channels:
  chat: { tag: chat, about: la charla de todo el servidor }
  desafios: { tag: desafíos, about: los desafíos que se organizan }
  mesas: { tag: mesas, about: las mesas de juego que se abren }
list:
  channel: Canal
  heard: Lo oyes
  about: Contenido
  hint: Escribe `canales <canal> on|off` para abrir o cerrar uno.
muted: Dejas de oír el canal {channel}. Para volver, escribe `canales {channel} on`.
unmuted: Ahora oyes el canal {channel}.
chat-is-muted: Tienes cerrado el canal chat. Ábrelo con `chat on`.
no-such-channel: Ese canal no existe. Elige {|names}.
ignore:
  list: Ignoras a {names}. Escribe `ignorar <nombre>` para volver a oír a alguien.
  nobody: No ignoras a nadie. Escribe `ignorar <nombre>` para dejar de oír a alguien.
  added: Ahora ignoras a {name}. Para deshacerlo, repite `ignorar {name}`.
  removed: Ya no ignoras a {name}.
  self: No puedes ignorarte. Escribe el nombre de otro personaje.
  full: Tu lista está llena (el máximo es {most}). Quita a alguien con `ignorar <nombre>`.
help:
  say:
    usage: decir <mensaje>
    summary: Habla con quienes están en tu sala o en tu partida.
    example: decir Busco rival para un duelo
  emote:
    usage: gesto <acción>
    summary: Muestra a quienes te rodean lo que haces.
    example: gesto saluda con el sombrero
  chat:
    usage: chat <mensaje>
    summary: Habla con todo el servidor.
    example: chat Buenas tardes
    details: '`chat off` cierra el canal y `chat on` lo vuelve a abrir.'
  channels:
    usage: canales [canal] [on|off]
    summary: Muestra los canales, o abre y cierra uno.
    example: canales desafios off
  tell:
    usage: mensaje <nombre> <texto>
    summary: Envía un mensaje privado.
    example: mensaje Ana Te espero en la taberna
  reply:
    usage: r <mensaje>
    summary: Responde al último mensaje privado.
    example: r Ahora voy
  ignore:
    usage: ignorar [nombre]
    summary: Deja de oír a alguien, o vuelve a oírlo.
    example: ignorar Ana
    details: Vale para todo lo que diga y para sus invitaciones. Sin nombre, muestra a quién ignoras.
