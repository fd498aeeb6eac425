recovery:
  code: 'Tu código de recuperación: {bold:{code}}'
  keep-it: Guárdalo, porque no se vuelve a mostrar. Si olvidas la contraseña, escribe `recuperar {name} <código> <contraseña nueva>` cuando se te pida el nombre. Sirve una vez, y deja de valer si cambias de contraseña o pides otro.
  how: Escribe `recuperar <nombre> <código> <contraseña nueva>`. Si no tienes código, pide ayuda a un inmortal.
  wrong: Ese código no vale para ese nombre. Revísalo, o pide ayuda a un inmortal.
  used: 'Contraseña cambiada. El código ya está gastado: pide otro con `clave codigo`.'
erasure:
  warning: '{name} se borrará dentro de {wait}, con su dinero, sus objetos y sus clasificaciones. Nadie podrá volver a usar ese nombre.'
  type-name: 'Escribe el nombre del personaje para confirmar, o `cancelar`:'
  wrong-name: Ese no es su nombre. Escribe `{name}`, o `cancelar`.
  asked: '{name} se borrará dentro de {wait}. Si cambias de idea, basta con que entres antes.'
  called-off: Como has vuelto a entrar, tu personaje ya no se borrará.
data:
  title: '{bold:Lo que se guarda de {name}}'
  account: Cuenta {id}, de rango {rank}, creada hace {age}.
  names: 'Nombres: {,values}.'
  grants: 'Permisos propios: {,values}.'
  preferences: 'Ajustes: {,values}.'
  with-code: De tu contraseña y de tu código de recuperación solo se guarda una huella.
  without-code: 'De tu contraseña solo se guarda una huella. No tienes código de recuperación: pídelo con `clave codigo`.'
  tokens: 'Tokens de acceso: {count}.'
  money: 'Dinero: {,sums}. Objetos: {count}. Tus pagos y apuestas están en `movimientos`.'
  matches: 'Partidas en `historial`: {count}.'
  standing: 'Clasificación {board}: puntos {points}, victorias {wins}, empates {draws}, derrotas {losses}, valoración {rating}.'
  phrase: 'Frase de tu semilla: {phrase}'
  loss-limit: 'Límite de pérdidas en {asset}: {most}.'
  agenda: 'Entrada {id} de la agenda: {line}'
  tournament: Figuras en el torneo {id}.
  elsewhere: Tu nombre figura además en las partidas y torneos que has jugado. Los registros y las copias de seguridad del servidor pueden guardar tu nombre y tus direcciones.
help:
  data:
    usage: datos
    summary: Muestra lo que el servidor guarda de tu personaje.
    example: datos
  erase:
    usage: borrar personaje
    summary: Borra tu personaje, pasado un plazo.
    example: borrar personaje
    details: Te pide la contraseña y el nombre, te dice el plazo y te desconecta. Si entras antes de que venza, no se borra nada. Las partidas jugadas conservan tu nombre.
