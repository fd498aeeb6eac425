# "mine" is told to whoever acts, "at-me" to whoever it is done to, and "seen" to anybody else.
rounds:
  one: '{count} asalto'
  other: '{count} asaltos'
left:
  one: Queda {count} en pie.
  other: Quedan {count} en pie.
more-fall:
  one: Cae {count} más.
  other: Caen {count} más.
unlisted: Y {count} más.
quiet: En el último asalto no ha pasado nada.
ready: '{green:Ya puedes volver a usar} `{skills}`.'
health:
  - '{bold red:agoniza} ({health}%)'
  - '{red:se tambalea} ({health}%)'
  - '{yellow:sangra mucho} ({health}%)'
  - '{yellow:con heridas} ({health}%)'
  - '{green:con rasguños} ({health}%)'
  - '{green:sin un rasguño} ({health}%)'
reasons:
  last-team: al no quedar otro equipo en pie
  longest-streak: con la racha más larga
  no-challenger: al cerrarse la pista sin que nadie ganara un duelo
  last-standing: al no quedar ningún rival en pie
  all-fell: al caer a la vez quienes quedaban
modes:
  last-standing: Gana quien quede en pie. Tras {time}, el ring empieza a herir a todos.
guide:
  attack: '`matar <rival>` te lleva hasta tu rival y golpea sin parar. Usa una habilidad escribiendo su nombre.'
  react: Tienes una acción cada {round}. Si tu rival prepara algo, interrumpe o cúbrete.
start:
  no-skills: 'En este combate no vale ninguna de tus habilidades: te quedan los golpes y `huir`.'
  watching: 'Ring: {bold:{ring}}.'
  skills: 'Tus habilidades: `{skills}`. Escribe `habilidades` para saber qué hacen.'
  attack: '{bold:El gong sonará en {time}.} Para atacar, escribe `matar {name}`.'
  search: '{bold:El gong sonará en {time}.} No ves a nadie: busca rivales con las direcciones y `mapa`.'
prompt:
  own: 'Pvs: {bold:{pvs}}/{maxPvs} Pes: {bold:{pes}}/{maxPes}'
  spoken: Pvs {pvs}, Pes {pes}
  rival: '{vitals}, {name}: {health}'
orders:
  attack: Te dispones a atacar a {name}.
  chase: Vas a por {name}.
  skill: Vas a usar `{skill}`.
  queued: Usarás `{skill}` al terminar lo que preparas.
  walk: Vas a ir hacia {way}.
  flee: Buscas un hueco para huir.
  wait: No das ninguna orden en este asalto.
refusals:
  recovering:
    one: '`{skill}` sigue en bloqueo {count} asalto más. Mira qué te queda con `habilidades`.'
    other: '`{skill}` sigue en bloqueo {count} asaltos más. Mira qué te queda con `habilidades`.'
  no-pes: '`{skill}` cuesta {cost} pes y tienes {pes}. Vuelven poco a poco; mira `habilidades`.'
  nobody: No ves a ese rival. Escribe `mirar` y luego `matar <nombre>`.
  which: '¿A quién? Añade el nombre: {|choices}.'
  yourself: No puedes atacarte. Busca un rival con `mirar`.
  gone: '{name} no está peleando. Busca otro rival con `mirar`.'
  ally: '{name} está de tu parte. Busca un rival con `mirar`.'
  unseen: No ves a {name} desde aquí. Recorre el ring con ayuda de `mapa`.
  far: '{name} no está aquí. Acércate con `matar {name}`.'
  not-yours: Esa habilidad no es de tu clase. Puedes usar `{|yours}`.
  no-exits: De aquí no hay salida. Pelea, o ríndete con `abandonar`.
  no-exit: Por ahí no hay salida. Puedes ir hacia {|exits}.
  rooted: Algo te sujeta los pies. Mira cuánto dura con `estado`.
  calm: 'Nadie pelea contigo: para irte basta una dirección, como `norte`.'
  engaged: 'Estás en plena pelea: para irte tienes que `huir`.'
  not-fighting: Ahora no estás peleando. Sigue el combate con `marcador`.
  changes: Ya no puedes cambiar más de orden en este asalto. Repítela en el siguiente.
  started: El combate ya ha empezado. Puedes seguirlo con `ver`.
  no-magic: '`{skill}` es un hechizo, y aquí se pelea sin magia. Usa `matar` o mira qué te queda con `habilidades`.'
  barred-class: 'Este desafío solo admite la clase {|ids}. Cambia la tuya con `clase`.'
clashes:
  one-room: '{name} necesita un ring de varias salas. Elige otro ring, como `arena`, o quita el modificador.'
  one-blow: '{name} no cambia nada donde el primer golpe elimina. Elige otro tipo o quita el modificador.'
  in-satyr: '{name} ya es uno de los eventos de Satyr. Quédate con Satyr o elige los eventos sueltos.'
  all-spells: Sin magia, a ninguna de esas clases le quedaría una sola habilidad. Admite otra clase o quita `sin-magia`.
values:
  classes: 'No existe la clase «{typed}». Une con `+` las que quieras de estas: `{ids}`.'
  none: 'Ese modificador no lleva valor: escribe solo su nombre.'
  number: El valor debe ser un número entero de {least} a {most}, como `{example}`.
  duration: El valor debe ser un tiempo de {least} a {most}, con su unidad, como `{example}`.
modifiers:
  nivel100:
    name: Nivel 100
    summary: Todo el mundo pelea a nivel 100.
  pvs:
    name: Pvs fijos
    summary: Todo el mundo empieza con los mismos pvs.
  meteorito:
    name: Meteorito
    summary: Cada cierto tiempo, y tras un aviso, destruye una sala con quien siga dentro.
  clases:
    name: Clases
    summary: Solo pueden inscribirse las clases elegidas.
  sin-magia:
    name: Sin magia
    summary: No hay hechizos. A quien no sabe otra cosa, como magos y clérigos, solo le quedan los golpes.
  vampirismo:
    name: Vampirismo
    summary: Quien golpea recupera una parte del daño que hace.
  equipo:
    name: Equipo
    summary: Cada clon lleva una copia de la comida y la armadura de su personaje.
  niebla:
    name: Niebla
    summary: Durante un rato no se ve a nadie en otras salas y se falla más.
  manantial:
    name: Manantial
    summary: Brota en una sala y cura durante un rato a quien esté en ella.
  tormenta:
    name: Tormenta
    summary: Los rayos hieren a quien no cambie de sala tras el aviso.
  remolino:
    name: Remolino
    summary: Lanza a cada cual a una sala al azar.
  frenesi:
    name: Frenesí
    summary: Durante un rato, todos los ataques hacen mucho más daño.
  satyr:
    name: Eventos de Satyr
    summary: Cada cierto tiempo cae al azar uno de los seis eventos.
notices:
  ring-hurts: '{bold red:Se acabó el tiempo: el suelo arde, y cada asalto quemará más.}'
  meteorito-warning: '{bold yellow:¡Meteorito en {time}! Arrasará una sala: {place}.}'
  meteorito-falls: '{bold red:¡El meteorito se estrella! {place}: solo queda un cráter.}'
  niebla-warning: '{bold yellow:¡Niebla en {time}!} Fíjate dónde está cada cual.'
  niebla-falls: '{bold:La niebla lo cubre todo: no ves otras salas y cuesta más acertar.}'
  niebla-ends: La niebla se levanta.
  manantial-warning: '{bold cyan:¡Manantial en {time}! Curará en una sala: {place}.} Búscala con `mapa`.'
  manantial-falls: '{bold cyan:Brota el manantial: {place}.}'
  manantial-ends: El manantial se seca.
  tormenta-warning: '{bold yellow:¡Tormenta en {time}! Cambia de sala} con una dirección o con `huir`.'
  tormenta-falls: '{bold:Los rayos caen sobre quienes no se han movido.}'
  remolino-warning: '{bold yellow:¡Remolino en {time}!} Te lanzará a una sala cualquiera.'
  remolino-falls: '{bold:El remolino ha desperdigado a todo el mundo por el ring.}'
  frenesi-warning: '{bold yellow:¡Frenesí en {time}!} Guarda para entonces tu mejor golpe, o tu defensa.'
  frenesi-falls: '{bold red:¡Frenesí! La sangre hierve y el daño se dispara.}'
  frenesi-ends: El frenesí se apaga.
get-out:
  flee: '{bold red:¡Meteorito sobre ti!} Escribe `huir`.'
  walk: '{bold red:¡Meteorito sobre ti!} Sal por cualquier dirección.'
marks:
  niebla: '{yellow:Llega la niebla en {time}.}'
  niebla-active: '{yellow:La niebla oculta las demás salas durante {time}.}'
  manantial: '{cyan:{place}: brota un manantial en {time}.}'
  manantial-active: '{cyan:{place}: un manantial cura durante {time}.}'
  tormenta: '{bold red:En {time} caen rayos sobre quien no se haya movido.}'
  remolino: '{yellow:Llega un remolino en {time}.}'
  frenesi: '{yellow:Empieza el frenesí en {time}.}'
  frenesi-active: '{red:El frenesí dispara el daño durante {time}.}'
  meteorito: '{bold red:{place}: cae un meteorito en {time}.}'
falls:
  stranded:
    at-me: 'Ya no puedes volver a tu castillo: quedas fuera.'
    seen: '{name} ya no puede volver a su castillo.'
  tormenta:
    at-me: '{bold red:El rayo te fulmina.}'
    seen: '{bold:Un rayo fulmina a {name}.}'
  slain:
    mine:
      - '{bold green:¡{name} se desploma a tus pies!}'
      - '{bold green:¡{name} hinca la rodilla ante ti y no se levanta!}'
    at-me: '{bold red:Las piernas te fallan y todo se apaga. {by} te ha vencido.}'
    seen:
      - '{bold:{name} cae a manos de {by}.}'
      - '{bold:{by} acaba con {name}.}'
  ring:
    at-me: '{bold red:El fuego del ring te consume.}'
    seen: '{bold:El fuego del ring consume a {name}.}'
  meteorito:
    at-me: '{bold red:El meteorito te aplasta.}'
    seen: '{bold:El meteorito aplasta a {name}.}'
  forfeit:
    at-me: Arrojas el arma y dejas el combate.
    seen: '{name} arroja el arma y deja el combate.'
  together:
    at-me: '{bold:Las piernas te fallan y todo se apaga.}'
    mine: '{bold:{name} cae a la vez que tú.}'
room:
  title: '{bold cyan:{name}}'
  exits: Puedes ir hacia {|exits}.
  no-exits: No hay salidas.
  figure: 'Aquí está {bold:{name}} ({class}, nivel {level}): {,notes}.'
  casting: '{bold yellow:prepara algo}'
  crowd: Y hay {count} más.
  more: '{count} más'
  in: '{place}: {who}.'
  afar: 'Hacia {way} ves a {bold:{who}} ({place}).'
unwritten:
  name: '{id}'
  summary: Un ring de la casa.
  description: Nada distingue este lugar, salvo las huellas de otras peleas.
map:
  here: 'Tu sala: {bold:{place}}.'
  elsewhere: Y {count} más en otras salas.
  way: 'Hacia {way}: {place}.'
  way-on: 'Hacia {way}: {place}. Más allá: {beyond}.'
  dead-end: 'Hacia {way}: {place}, sin otra salida.'
  route:
    one: '{place}: a {count} paso, hacia {way}.'
    other: '{place}: a {count} pasos; el primero, hacia {way}.'
  craters:
    one: 'Hay {count} cráter: {places}.'
    other: 'Hay {count} cráteres: {places}.'
  size:
    one: El ring tiene {count} sala.
    other: El ring tiene {count} salas.
  floor: Planta {floor}
  legend: '{faint:{,signs}}'
  signs:
    you: '@ tú'
    fighters: '1-9 luchadores (+ si pasan de 9)'
    unseen: '? no lo ves'
    danger: '! peligro'
    spring: '~ manantial'
    banner: '* estandarte'
    stairs: '^ v escaleras'
    crater: '### cráter'
score:
  own: 'Bajas: {kills}. Daño causado: {damage}.'
  time: El ring empezará a herir en {time}.
  hurting: El ring ya hiere a todos.
condition:
  vitals: Tienes {pvs} de {maxPvs} pvs y {pes} de {maxPes} pes.
  status: Seguirás {status} durante {rounds}.
columns:
  place: Puesto
  name: Nombre
  class: Clase
  level: Nivel
  health: Vida
  kills: Bajas
  damage: Daño
skills:
  spell: hechizo
  feat: técnica
  word: '`{word}`'
  quick: '{heading} ({kind}, {cost} pes, bloqueo de {cooldown}): {effects}.'
  slow: '{heading} ({kind}, {cost} pes, bloqueo de {cooldown}): tras un asalto de preparación, {effects}.'
  ready: '`{word}`, {green:disponible}'
  recovering: '`{word}`, {yellow:vuelve en {rounds}}'
  no-pes: '`{word}`, {red:te faltan pes}'
  forbidden: '`{word}`, {red:no vale en este combate}'
  for-allies: '{sentence} Nombra a un aliado para usarla con él.'
effects:
  damage: quita unos {amount} pvs
  finish: quita unos {amount} pvs, el doble si al rival le queda menos del {below}%
  heal: te cura unos {amount} pvs
  cleanse: te libra de los efectos dañinos
  interrupt: interrumpe lo que prepare el rival
  dispel: deshace las protecciones del rival
  guard: para el {power}% del daño y las interrupciones durante {rounds}
  evade: evita el {power}% de los ataques durante {rounds}
  fury: aumenta tu daño un {power}% durante {rounds}
  thorns: devuelve el {power}% de cada golpe durante {rounds}
  poison: envenena ({amount} pvs por asalto) durante {rounds}
  bleed: hace sangrar ({amount} pvs por asalto) durante {rounds}
  weak: reduce el daño del rival un {power}% durante {rounds}
  root: impide moverse al rival durante {rounds}
statuses:
  guard: en guardia
  evade: a cubierto
  fury: en plena furia
  thorns: con un aura de castigo
  poison: con veneno en la sangre
  bleed: sangrando
  weak: débil
  root: inmóvil
faded:
  guard: Tu guardia cede.
  evade: Vuelves a estar a la vista.
  fury: Tu furia se apaga.
  thorns: Tu aura se extingue.
  poison: El veneno pierde su fuerza.
  bleed: Dejas de sangrar.
  weak: Recobras las fuerzas.
  root: Ya puedes moverte.
harm:
  tormenta:
    mine: '{red:Un rayo te sacude de la cabeza a los pies} ({amount}).'
    seen: Un rayo sacude a {actor} ({amount}).
  poison:
    mine: '{magenta:El veneno te quema las venas} ({amount}).'
    seen: El veneno consume a {actor} ({amount}).
  bleed:
    mine: '{magenta:Tu herida sigue sangrando} ({amount}).'
    seen: '{actor} pierde sangre ({amount}).'
  thorns:
    mine: '{magenta:Su aura te devuelve el golpe} ({amount}).'
    seen: El golpe se vuelve contra {actor} ({amount}).
  ring:
    mine: '{red:El suelo te abrasa} ({amount}).'
    seen: El suelo abrasa a {actor} ({amount}).
brief:
  line: '{+parts}'
  dealt: '{green:Quitas {amount}.}'
  taken: '{red:Pierdes {amount}.}'
  healed: '{green:Recuperas {amount}.}'
  nothing: Nadie acierta.
  below-half: '{bold yellow:¡Menos de media vida!}'
  below-quarter: '{bold red:¡Menos de un cuarto!}'
  pvs: '{pvs} pvs.'
  flee: '{bold red:¡Meteorito!} Escribe `huir`.'
  walk: '{bold red:¡Meteorito! Sal ya.}'
  storm: '{bold yellow:¡Tormenta! Cambia de sala.}'
  cast:
    one: '{bold yellow:¡{name} prepara {skill}!}'
    other: '{bold yellow:¡{count} preparan ataques!}'
  interrupted: '{red:{name} te interrumpe.}'
  engaged:
    one: '{red:{name} te ataca.}'
    other: '{red:Te atacan {count}.}'
  cornered: No logras huir.
  dropped: Orden perdida.
  steady: No logras interrumpir.
  fizzle: Tu rival ya no está.
  room: '{cyan:{place}.}'
  here:
    one: Aquí está {name}.
    other: Aquí hay {count} rivales.
  seen: Ves a {name}.
  exits: Puedes ir hacia {|ways}.
  beaten:
    one: '{bold green:¡Vences a {name}!}'
    other: '{bold green:¡Vences a {count}!}'
  falls:
    one: Cae {name}.
    other: Caen {count}.
  preparing: Preparas {skill}.
  using: Usas {skill}.
  uses: '{name} usa {skill}.'
  ready: 'Disponible: `{skills}`.'
  vitals: '{pvs} de {maxPvs} pvs, {pes} pes.'
  rival:
    here: '{name}: {,notes}.'
    away: '{name}, en otra sala.'
    none: Ninguno. Prueba `matar {name}`.
    unseen: Ninguno a la vista.
  notices:
    ring-hurts: '{bold red:¡El suelo arde!}'
    meteorito-warning: 'Viene un meteorito: {place}.'
    meteorito-falls: Cae el meteorito.
    niebla-warning: Viene niebla.
    niebla-falls: Hay niebla.
    niebla-ends: Se va la niebla.
    manantial-warning: 'Brotará un manantial: {place}.'
    manantial-falls: Brota el manantial.
    manantial-ends: Manantial seco.
    tormenta-warning: Viene tormenta.
    tormenta-falls: Caen rayos.
    remolino-warning: Viene un remolino.
    remolino-falls: ¡Remolino!
    frenesi-warning: Viene el frenesí.
    frenesi-falls: ¡Frenesí!
    frenesi-ends: Acaba el frenesí.
  start:
    team: Equipo {team}.
    skills: 'Habilidades: `{skills}`.'
    attack: Gong en {time}. Pregunta `pvs`, `rival` o `guia`. Escribe `matar {name}`.
    search: 'Gong en {time}. No ves a nadie: busca con `mapa`.'
    raze: Gong en {time}. Ataca un estandarte con `derribar`, o defiende el tuyo.
    bout: Gong en {time}.
  evaded:
    one: '{name} falla {skill}.'
    other: Esquivas {count} habilidades.
  missing: Fallas {skill}.
tone:
  mine: '{cyan:{deed}}.'
  at-me: '{red:{deed}}.'
  seen: '{deed}.'
  alert: '{bold yellow:¡{deed}!}'
  hit-mine: '{green:{deed}} ({amount}).'
  hit-at-me: '{red:{deed}} ({amount}).'
  hit-seen: '{deed} ({amount}).'
parts:
  - el hombro
  - el costado
  - el muslo
  - el pecho
  - el brazo
  - la cadera
  - la rodilla
blows:
  light:
    mine:
      - Rozas a {target} en {part} con {blow}
      - Alcanzas a {target} en {part} con {blow}
    at-me:
      - '{actor} te roza {part} con {blow}'
      - '{actor} te alcanza en {part} con {blow}'
    seen: '{actor} roza a {target} con {blow}'
  solid:
    mine:
      - Asestas a {target} {blow} en {part}
      - Hieres a {target} en {part} con {blow}
      - Descargas {blow} sobre {part} de {target}
    at-me:
      - '{actor} te asesta {blow} en {part}'
      - '{actor} te hiere en {part} con {blow}'
      - Encajas {blow} de {actor} en {part}
    seen: '{actor} asesta {blow} a {target}'
  critical:
    mine:
      - '{bold:Destrozas {part} de {target} con {blow}}'
      - '{bold:Haces crujir {part} de {target} con {blow}}'
    at-me:
      - '{bold:{actor} te destroza {part} con {blow}}'
      - '{bold:{actor} te hace crujir {part} con {blow}}'
    seen: '{actor} sacude a {target} con {blow}'
weapons:
  sword:
    light:
      - la punta de la espada
      - un revés apresurado
    solid:
      - una estocada
      - un mandoble
      - un revés
    critical:
      - un mandoble brutal
      - una estocada a fondo
  dagger:
    light:
      - el filo de la daga
      - un pinchazo rápido
    solid:
      - una puñalada
      - una cuchillada
      - un navajazo
    critical: una puñalada hasta el mango
  hammer:
    light:
      - el mango del martillo
      - un martillazo de refilón
    solid:
      - un martillazo
      - un mazazo
    critical: un martillazo demoledor
  staff:
    light:
      - la contera del bastón
      - una chispa del bastón
    solid:
      - un bastonazo
      - una descarga
    critical: una descarga cegadora
  flail:
    light:
      - la cadena del mangual
      - un golpe sin vuelo
    solid:
      - un golpe de mangual
      - un cadenazo
    critical: todo el peso del mangual
  spear:
    light:
      - el asta de la lanza
      - un puntazo corto
    solid:
      - una lanzada
      - un puntazo
    critical: una lanzada salvaje
beats:
  aiding:
    mine: 'Empiezas una cura para {target}.'
    at-me: '{actor} empieza una cura para ti.'
    seen: '{actor} empieza una cura para {target}.'
  aid:
    mine: '{green:Curas {amount} pvs a {target}.}'
    at-me: '{green:{actor} te cura {amount} pvs.}'
    seen: '{actor} cura {amount} pvs a {target}.'
  raze:
    mine:
      [
        '{green:Astillas el asta del estandarte} ({amount}).',
        '{green:Desgarras el estandarte} ({amount}).',
        '{green:Haces crujir el mástil} ({amount}).',
      ]
    seen: '{actor} golpea el estandarte ({amount}).'
  miss:
    mine:
      - Tu golpe pasa a un palmo de {target}.
      - Atacas a {target} y solo cortas el aire.
    at-me:
      - '{actor} falla por poco.'
      - El golpe de {actor} te silba junto al oído.
    seen: '{actor} no acierta a {target}.'
  parry:
    mine:
      - '{target} para tu golpe.'
      - Tu arma choca con la de {target} y saltan chispas.
    at-me:
      - Paras el golpe de {actor}.
      - Desvías el arma de {actor} en el último instante.
    seen: '{target} para el golpe de {actor}.'
  dodge:
    mine:
      - '{target} esquiva tu ataque.'
      - '{target} se escurre bajo tu golpe.'
    at-me:
      - Esquivas el ataque de {actor}.
      - '{actor} golpea el vacío: ya has saltado atrás.'
    seen: '{target} esquiva a {actor}.'
  engage:
    mine: '{target} se vuelve para plantarte cara.'
    at-me: '{bold red:¡{actor} va a por ti!} Le plantas cara.'
    seen: '{actor} se lanza contra {target}.'
  interrupt:
    mine: '{bold green:¡Interrumpes a {target}!}'
    at-me: '{bold red:¡{actor} te interrumpe y pierdes lo que preparabas!}'
    seen: '{actor} interrumpe a {target}.'
  steady:
    mine: '{target} está en guardia y no logras interrumpir.'
    at-me: 'Tu guardia aguanta: {actor} no logra interrumpirte.'
    seen: '{actor} no logra interrumpir a {target}.'
  dispel:
    mine: Dejas a {target} sin protecciones.
    at-me: '{red:{actor} te deja sin protecciones.}'
    seen: '{actor} deja a {target} sin protecciones.'
  skill:
    mine: Usas {skill}
    at-me: '{actor} usa {skill} contra ti'
    seen: '{actor} usa {skill}'
    aimed: '{actor} usa {skill} contra {target}'
  cast:
    mine: Empiezas a preparar {skill}
    at-me: '{actor} prepara {skill} contra ti'
    seen: '{actor} prepara {skill}'
    aimed: '{actor} prepara {skill} contra {target}'
  evaded:
    mine: Usas {skill}, pero no alcanzas a {target}.
    at-me: '{actor} usa {skill}, pero no te alcanza.'
    seen: '{actor} usa {skill}, pero no alcanza a {target}.'
  fizzle:
    mine: Tu rival ya no está, y malgastas {skill}.
    seen: '{actor} malgasta {skill}: su rival ya no está.'
  heal:
    mine: '{green:Recuperas {amount} pvs.}'
    seen: '{actor} recupera {amount} pvs.'
  walk:
    mine: Avanzas hacia {way}.
    seen: '{actor} se va hacia {way}.'
  flee:
    mine: '{bold:¡Huyes hacia {way}!}'
    seen: '{bold:¡{actor} huye hacia {way}!}'
  arrive:
    seen: 'Llega {bold:{actor}}.'
  cornered:
    mine: '{red:Intentas huir, pero te cortan el paso.}'
    seen: '{actor} intenta huir, sin éxito.'
  lost:
    mine: Has perdido de vista a {target}.
  dropped:
    mine: Tu orden ya no se puede cumplir.
  support:
    mine: '{green:Ayudas a {target} con {skill}.}'
    at-me: '{green:{actor} te ayuda con {skill}.}'
    aimed: '{actor} ayuda a {target} con {skill}.'
watch:
  health: '{cyan:Vida: {,figures}.}'
  more:
    one: '{faint:Y {count} lance más.} Sigue a alguien con `ver <nombre>`.'
    other: '{faint:Y {count} lances más.} Sigue a alguien con `ver <nombre>`.'
