try-practice: '{bold:¿Tu primera vez?} Escribe `practicar` y pelea ahora mismo contra un bot.'
go-to-hall: Eso se hace en una sala de desafíos. Escribe `ir {room}` ({hall}).
no-halls: No hay ninguna sala de desafíos abierta para ti. Escribe `ayuda` para ver qué más hay.
reserved: No tienes permiso para usar esta sala. Escribe `ir` para buscar otra.
elsewhere: 'El desafío {id} es de otra sala: {hall}. Escribe `ir {room}`.'
empty: No hay desafíos en esta sala. Crea uno con `organizar`, o escribe `practicar`.
not-an-id: «{typed}» no es el número de un desafío. Escribe `listar` para verlos.
not-found: No existe el desafío {id}, o ya ha terminado. Escribe `listar` para ver los que hay.
not-started: El desafío {id} aún no ha empezado. Escribe `detalles {id}` para ver cómo va.
no-types: No hay ningún tipo de desafío que puedas organizar. Escribe `listar` para ver los de otras personas.
full: Esta sala ha llegado a su máximo de desafíos, {#most}. Apúntate a uno con `inscribirse`, o ve a otra sala.
already-organising: Ya organizas el desafío {id} en esta sala. Espera a que termine, o escribe `disolver {id}`.
not-organising: No organizas ningún desafío en esta sala. Crea uno con `organizar`.
not-yours: El desafío {id} es de {name}, que es quien decide. Para dejar tu plaza, escribe `desinscribirse`.
dissolve-which: Organizas varios desafíos aquí. Escribe `disolver` seguido de {|ids}.
already-signed-up: Ya tienes plaza en el desafío {id}. Para dejarla, escribe `desinscribirse`.
not-signed-up: No tienes plaza en ningún desafío. Escribe `inscribirse` para elegir uno.
not-a-member: No tienes plaza en el desafío {id}. Pídela con `inscribirse {id}`.
not-invited: El desafío {id} es solo con invitación. Escribe `inscribirse` para ver los que te admiten.
newer-class: Esa clase no existía al organizarse el desafío. Elige otra con `clase`, u otro desafío.
begin-which: Tienes varias omiqs con la inscripción abierta. Escribe `empezar` seguido de {|ids}.
not-an-omiq: El desafío {id} no es una omiq, y empieza solo cuando están todos. Si no es puntuable, `rellenar` lo completa con bots.
needs-two: La omiq {id} necesita al menos dos participantes. Espera a que se inscriban o, si no es puntuable, escribe `rellenar`.
needs-teams: La omiq {id} necesita gente en dos equipos distintos. Espera a que se inscriban o, si no es puntuable, escribe `rellenar`.
no-sign-up: El desafío {id} no tiene inscripción. Escribe `entrar {id}` para ponerte a la cola.
no-bots-when-scored: El desafío {id} es puntuable y no admite bots. Espera a que se llene, o escribe `disolver {id}`.
queue-is-full: Ya hay bastante gente en el desafío {id}. Escribe `rellenar` cuando la cola se acorte.
team-full: El equipo {team} está completo. Escribe `inscribirse {id}` seguido de {|others}.
team-line: 'Equipo {team}: {names}'
open-places: { one: '{count} jugador', other: '{#count} jugadores' }
how-to-walk-in: Escribe `entrar {id}` para ponerte a la cola.
no-places:
  ring: El desafío {id} ya está completo o ha cerrado su inscripción. Escribe `listar` para ver otros.
  running: El desafío {id} ya ha empezado. Escribe `ver {id}` para mirarlo.
event:
  no-picks: En un evento los equipos se reparten solos. Escribe `inscribirse {id}`, sin más.
  needs-two: El evento necesita al menos dos participantes. Espera a que se inscriban, o escribe `disolver {id}`.
  no-filling: Un evento añade por su cuenta los bots que hagan falta. Escribe `empezar {id}` cuando haya dos participantes.
  starts-itself: El desafío {id} es una etapa del gauntlet y empieza a su hora. Escribe `gauntlet` para ver cómo va.
  others-play-on: '{bold:Aún quedan partidas en juego.}'
  no-prize-when-idle: No has hecho ninguna jugada, así que esta victoria no tiene recompensa.
  heat: 'Con `ver {id}` miras a {names}.'
duel:
  oneself: Para un duelo hacen falta dos. Reta a otra persona, o escribe `practicar`.
  ignored: '{name} no acepta tus retos. Escribe `organizar` para abrir un desafío a cualquiera.'
places: '{taken} de {needed}'
nobody: nadie todavía
sheet: '{bold:Desafío {id}}'
how-to-watch: Escribe `ver {id}` para mirarlo.
states:
  signup: inscripción abierta
  ring: ring abierto
  running: en juego
doing:
  waiting: esperando en el ring del desafío {id}
  playing: en el desafío {id}
  heat: en la partida {id}, de «{title}»
menu:
  title: Desafíos con plaza para ti
  detail: '{type}, {places}'
  empty: Ahora no hay ningún desafío con plaza para ti. Crea uno con `organizar`.
  teams: Elige equipo
  any-team: El que toque, según los niveles
  more: Puede haber más. Escribe `listar` para verlos todos.
ring:
  in-sight: '{yellow:Aquí se alza el ring del desafío {id}.} Si tienes plaza, escribe `entrar`.'
  many-in-sight: '{yellow:Aquí se alzan {#rings} rings.} Si tienes plaza en uno, escribe `entrar`.'
  open-to-all: '{yellow:Aquí se alza el ring del desafío {id}, {type}.} Escribe `entrar {id}` para ponerte a la cola.'
  which: Hay varios rings abiertos. Escribe `entrar` seguido de {|ids}.
  still-signing-up: La omiq {id} sigue con la inscripción abierta. Recibirás un aviso para escribir `entrar` cuando se alce su ring.
  no-moves-yet: Eso no es una orden, y el desafío {id} aún no ha empezado. Escribe `mirar` para ver quién falta.
  not-yet:
    one: 'El desafío {id} aún no tiene ring: queda {count} plaza libre. Recibirás un aviso cuando se complete.'
    other: 'El desafío {id} aún no tiene ring: quedan {count} plazas libres. Recibirás un aviso cuando se complete.'
  waiting:
    one: Esperas en el ring del desafío {id}. Falta {names}. Con `salir` dejas tu plaza.
    other: Esperas en el ring del desafío {id}. Faltan {names}. Con `salir` dejas tu plaza.
news:
  event: '{bold yellow:¡Evento!} {name} convoca «{title}». {prize} {how}'
  event-too-few: El evento «{title}» se suspende por falta de rivales.
  made:
    event: Abres el evento «{title}», que es el desafío {id}. Para jugarlo tú también, escribe `inscribirse {id}`; con `empezar` cierras la inscripción.
    places: Has organizado el desafío {id}, «{title}». Para jugarlo tú también, escribe `inscribirse {id}`; con `rellenar` lo juegas contra bots.
    omiq: Has organizado la omiq {id}, «{title}». Para jugarla tú también, escribe `inscribirse {id}`; con `empezar` cierras la inscripción.
    walk-in: Has organizado el desafío {id}, «{title}», y su ring ya está abierto. Para jugarlo tú también, escribe `entrar {id}`.
    duel: Retas a {guests}. El ring se abrirá cuando acepte.
    scored: Has organizado el desafío {id}, «{title}». Para jugarlo tú también, escribe `inscribirse {id}`.
  how:
    places: Escribe `ir {room}` ({hall}) y luego `inscribirse {id}`.
    omiq: Escribe `inscribirse {id}` desde donde estés.
    by: 'Escribe `inscribirse {id}` desde donde estés: tienes {time}.'
    walk-in: Escribe `ir {room}` ({hall}) y luego `entrar {id}`.
    duel: Para aceptar, escribe `ir {room}` y luego `inscribirse {id}`.
  how-here:
    places: Escribe `inscribirse {id}` para jugarlo.
    walk-in: Escribe `entrar {id}` para ponerte a la cola.
    duel: Para aceptar, escribe `inscribirse {id}`.
  invited:
    organised: '{bold:{name} te invita al desafío {id}}, «{title}» ({terms}). {how}'
    duel: '{bold:¡{name} te reta a un duelo!} Es el desafío {id} ({hall}). {how}'
  private:
    organised: '{name} organiza el desafío {id}, «{title}» ({terms}), solo con invitación.'
    duel: '{name} reta a {guests} en el desafío {id}.'
  public: '{name} organiza «{title}» ({terms}). {how}'
  omiq: '{bold yellow:¡Omiq!} {name} convoca «{title}» ({terms}). {how}'
  you-sign-up: Te inscribes en el desafío {id} ({places}).
  signs-up: '{name} se inscribe en el desafío {id} ({places}).'
  you-sign-up-team: Te inscribes en el desafío {id}, con el equipo {team} ({places}).
  signs-up-team: '{name} se inscribe en el desafío {id}, con el equipo {team} ({places}).'
  no-team-yet: Tendrás equipo al empezar, según los niveles. Para elegirlo, escribe `inscribirse {id}` y su nombre.
  crowd:
    signup: El desafío {id} lleva {#taken} inscripciones.
    ring: Ya han entrado {#inside} de {#expected} en el ring del desafío {id}.
  you-withdraw: Dejas tu plaza en el desafío {id}.
  withdraws: '{name} deja su plaza en el desafío {id}.'
  filled:
    one: El bot {names} completa el desafío {id}.
    other: Los bots {names} completan el desafío {id}.
  ring-opens: Se alza el ring del desafío {id}.
  your-ring:
    here: '{bold yellow:¡Se alza el ring del desafío {id}!} Escribe `entrar`: tienes {time}.'
    away: '{bold yellow:¡Se alza el ring del desafío {id}!} Vuelve con `ir {room}` y escribe `entrar`: tienes {time}.'
    busy: '{bold yellow:Se alza el ring del desafío {id}.} Si terminas antes de {time}, escribe `ir {room}` ({hall}) y `entrar`; si no, solo pierdes la plaza.'
    busy-omiq: '{bold yellow:Se alza el ring del desafío {id}.} Si terminas antes de {time}, escribe `entrar`; si no, solo pierdes la plaza.'
  you-enter:
    one: Entras en el ring. Falta {names}.
    other: Entras en el ring. Faltan {names}.
  enters: '{name} entra en el ring del desafío {id}.'
  you-are-late: No has entrado a tiempo y pierdes tu plaza en el desafío {id}.
  late:
    one: '{names} no ha entrado a tiempo en el ring del desafío {id}.'
    other: '{names} no han entrado a tiempo en el ring del desafío {id}.'
  reopened: El ring del desafío {id} desaparece y la inscripción se abre de nuevo.
  started: Empieza el desafío {id}, con {names}. Escribe `ver {id}` para mirarlo.
  ended: Termina el desafío {id}. {verdict}
  expired: El desafío {id} caduca sin haberse llenado. Puedes crear otro con `organizar`.
  your-team: '{bold:Tu equipo es el {team}:} {names}. Para hablar solo con tu equipo, escribe `grupo <mensaje>`.'
  first-in: '{names} espera rival en el desafío {id}. Escribe `entrar {id}` para pelear, o `ver {id}` para mirar.'
  too-few: La omiq {id} se suspende por falta de rivales.
  you-dissolve: Disuelves el desafío {id}.
  dissolved: '{name} disuelve el desafío {id}.'
  you-are-removed: '{name} te echa del desafío {id}.'
  you-remove: Echas a {name} del desafío {id}.
  you-close-queue: Cierras la cola del desafío {id}. El combate en curso es el último, y las rachas cuentan.
  queue-closed: '{name} cierra la cola del desafío {id}. El combate en curso es el último, y las rachas cuentan.'
boards:
  overall: desafíos puntuables
  type: '{type}, desafíos puntuables'
  scored: '{bold:El desafío {id} puntúa.} Escribe `ranking` para ver la clasificación.'
  no-rivals: El desafío {id} no puntúa, porque no hubo rivales.
record:
  none: Esta sala aún no tiene récord.
  unfair: 'No todas tus victorias cuentan para el récord: {reasons}.'
  standing:
    one: 'Récord de {type} ({hall}): {name}, con {count} victoria.'
    other: 'Récord de {type} ({hall}): {name}, con {count} victorias seguidas.'
  broken:
    one: '{bold yellow:¡Nuevo récord de {type} ({hall})!} {name}, con {count} victoria.'
    other: '{bold yellow:¡Nuevo récord de {type} ({hall})!} {name}, con {count} victorias seguidas.'
topic:
  title: Desafíos
  text: |
    Cualquiera puede organizar un desafío en una sala: un combate en un ring o un juego de mesa. Pelea un clon tuyo, así que no pierdes nada.
    Hay dos formas de inscribirse: `inscribirse`, a secas, abre un menú con los desafíos que te admiten, e `inscribirse 3` te apunta al número 3 de `listar`.
    Al ocuparse la última plaza se alza un ring en la sala. Escribe `entrar`: el desafío empieza cuando no falta nadie.
    Rey de la pista no tiene inscripción: `entrar` te pone a la cola. Una omiq es un desafío para todo el mundo, y valen `inscribirse` y `entrar` desde cualquier sitio.
help:
  organizar:
    usage: organizar [tipo] [opciones]
    summary: Crea un desafío, con un menú o en una línea.
    example: organizar versus jugadores=4 ring=foso mod=nivel100,pvs:500
    details: |
      A secas abre el menú, donde `8` y `si` bastan para un Versus de dos.
      Opciones: `jugadores=4`, `ring=arena`, `mod=meteorito:30s`, `titulo="La gran final"` e `invitados=Ana,Bea`, que cierra la inscripción al resto.
      Organizar no te inscribe: usa `inscribirse` o `rellenar`.
      Por equipos: `equipos=rojo,azul,verde`. En una omiq: `jugadores=sin limite` y `plazo=5m`. Con `puntuable` cuenta para el ranking, si tienes permiso.
  retar:
    usage: retar <nombre>
    summary: Propone un duelo a otra persona.
    example: retar Ana
  practicar:
    usage: practicar [facil|normal|dificil]
    summary: Pelea ahora mismo contra un bot de tu nivel.
    example: practicar normal
  listar:
    usage: listar [página]
    summary: Muestra los desafíos de esta sala.
    example: listar
  detalles:
    usage: detalles [número]
    summary: Muestra cómo es un desafío y quién participa.
    example: detalles 3
  inscribirse:
    usage: inscribirse [número] [equipo]
    summary: Te apunta a un desafío; sin número, abre un menú.
    example: inscribirse 3
    details: Puedes tener plaza en un desafío de cada sala, y hacer otras cosas hasta que se alce el ring. Si hay equipos, `inscribirse 3 rojo` elige el tuyo o lo cambia.
  desinscribirse:
    usage: desinscribirse
    summary: Deja tu plaza, sin penalización.
    example: desinscribirse
  entrar:
    usage: entrar [número]
    summary: Entra en el ring de tu desafío.
    example: entrar
    details: Quien no entra a tiempo pierde la plaza, y la inscripción se abre de nuevo; una omiq empieza con quienes entren. En Rey de la pista te pone a la cola.
  rellenar:
    usage: rellenar [facil|normal|dificil]
    summary: Completa tu desafío con bots, y te inscribe si hace falta.
    example: rellenar dificil
  empezar:
    usage: empezar [número]
    summary: Cierra la inscripción de tu omiq y alza su ring.
    example: empezar
  disolver:
    usage: disolver [número]
    summary: Cancela tu desafío antes de que empiece, o cierra su cola.
    example: disolver 3
  echar:
    usage: echar <nombre>
    summary: Echa a alguien de tu desafío o de tu mesa antes de empezar.
    example: echar Ana
  asignar:
    usage: asignar <nombre> <equipo>
    summary: Cambia de equipo a alguien de tu desafío antes de empezar.
    details: Si el equipo está completo, se cambia por quien se inscribió más tarde en él.
    example: asignar Ana rojo
more:
  one: Hay {count} desafío más. Escribe `listar {next}` para verlo.
  other: Hay {#count} desafíos más. Escribe `listar {next}` para seguir.
barred: Ya no puedes volver al desafío {id}. Escribe `listar` para ver otros.
ignored: '{name} no te admite en sus desafíos. Escribe `listar` para ver otros.'
too-many-entries: Ya has entrado en el desafío {id} las veces que se permiten, {most}. Escribe `ver {id}` para mirarlo.
lopsided: El desafío {id} es puntuable y sus equipos se diferencian en más de un jugador. Iguálalos con `asignar <nombre> <equipo>`.
assign:
  not-with-you: '{name} no está en ningún desafío tuyo que esté por empezar.'
  already: '{name} ya está en el equipo {team}.'
  full: El equipo {team} está completo.
  moved: 'Desafío {id}: {name} pasa al equipo {team}.'
  unplaced: 'Desafío {id}: {name} cede su sitio y tendrá equipo al empezar.'
place-lost: Tras el reinicio no conservas tu plaza en el desafío {id}. {why}
sign-up-gone: Su inscripción ya se ha cerrado.
