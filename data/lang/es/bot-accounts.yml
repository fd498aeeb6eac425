marked: '{name} [bot]'
label: Cuenta de bot, para siempre
sheet: 'Es una cuenta de bot: la maneja un programa.'
among:
  one: 'Juega un programa: {names}.'
  other: 'Juegan programas: {names}.'
really: '{name} será un bot para siempre: no usará dinero, tendrá un ranking aparte y solo jugará con quien lo pida. ¿Sigues?'
done: Desde ahora eres {name}. Escribe `llave crear` para que tu programa entre sin contraseña.
for-good: Una cuenta de bot lo es para siempre. Para jugar tú, crea otro personaje.
engaged: Antes deja tu búsqueda, y espera a que acaben los desafíos y torneos en los que juegas o que organizas.
no-money: Una cuenta de bot no apuesta ni paga. Juega con apuesta 0.
no-stake: '{name} no juega por dinero. Elige una partida sin apuesta.'
for-nothing: Con bots no hay apuesta, entrada, premio ni torneo puntuable. Quita eso, o quita `bots=si`.
only-people: Ahí solo juegan personas. Un bot puede aceptar un duelo, usar `buscar` o entrar en un torneo con `bots=si`.
only-bots: Ahí solo juegan cuentas de bot. Para jugar con una, rétala a un duelo o añade `bots=si` a `buscar`.
only-with-bots: El torneo de un bot siempre admite bots. Quita `bots=no`.
bad-option: Escribe `bots=si` o `bots=no`.
board: '{title} (bots)'
tournament: '{terms}, admite bots'
menu: Admite cuentas de bot
keys:
  for-bots: Las llaves son para cuentas de bot. Para que este personaje lo sea, escribe `ajustes bot on`.
  none: No tienes ninguna llave. Escribe `llave crear`.
  line: '{label}: caduca en {time}.'
  bad-name: El nombre de una llave tiene hasta {most} letras, cifras o guiones. Elige otro.
  taken: Ya tienes una llave llamada {label}. Dale otro nombre con `llave crear <nombre>`.
  too-many: Has llegado al límite de llaves, que es {most}. Quita alguna con `llave quitar <nombre>`.
  created: 'Esta es la llave {label}. Dura {time} y no se vuelve a mostrar:'
  how-to-use: Guárdala como una contraseña. Con ella, tu programa entra como `{name}`.
  unknown: No tienes esa llave. Escribe `llave` para ver las tuyas.
  removed: Has quitado la llave {label}.
  help:
    usage: llave [crear|quitar] [<nombre>]
    summary: Muestra, crea o quita las llaves con las que entra una cuenta de bot.
    details: Antes hay que escribir `ajustes bot on`. Crear una pide la contraseña, y cambiar la contraseña las anula todas.
    example: llave crear portatil
