title: Palenque
title-turn: ¡Te toca! · Palenque
no-script: Esta página necesita JavaScript. Actívalo, o conecta por telnet.
log: Lo que ocurre en el juego
buttons: Botones
line: Orden o respuesta
send: Enviar
health: pvs
energy: pes
play: jugar {move}
board: Tablero
amount: Cantidad
mute: Silenciar
turn:
  mine: Te toca
  theirs: Turno de {names}
  many: Turno de los demás
  closing: Cierra en
link:
  connecting: Conectando…
  retrying: Se ha perdido la conexión. Reconectando…
  closed: La conexión se ha cerrado.
  reconnect: Volver a conectar
groups:
  answers: Tu respuesta
  moves: Tus jugadas
  actions: Qué hacer ahora
  link: Conexión
# Each button shows its label and types its line.
actions:
  yes: { label: Sí, line: si }
  no: { label: No, line: no }
  back: { label: Volver, line: volver }
  cancel: { label: Cancelar, line: cancelar }
  other-language: { label: English, line: language en }
  help: { label: Ayuda, line: ayuda }
