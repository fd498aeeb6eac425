opens-nothing: 'La agenda solo admite órdenes que abren algo: {|forms}.'
forms:
  omiq: organizar <omiq>
  event: eventos iniciar <evento>
not-an-omiq: '«{type}» no es una omiq, y en la agenda `organizar` solo abre omiqs: {|ids}. Para otro tipo, usa un evento o un torneo.'
heading: '{bold:Agenda}, en la hora de {zone}. Cámbiala con `ajustes zona`.'
heading-for-console: 'Agenda, en la hora de {zone}:'
empty: No hay nada en la agenda.
empty-for-staff: No hay nada en la agenda. Añade algo con `agenda crear "cada viernes 22:00" eventos iniciar duelos`.
entry: «{title}», el {time}.
entry-with-notes: «{title}», el {time} ({,notes}).
minimum: con al menos {minimum} en línea
for-staff: '{id}. {entry} De {name}: {line}'
broken: '{id}. {red:No se podrá abrir.} De {name}: {line}. {why}'
added: 'Apuntado en la agenda con el número {id}: {entry}'
removed: 'Quitas de la agenda el número {id}: {line}'
no-such-entry: Ese número no está en la agenda. Míralos con `agenda` y escribe `agenda quitar <número>`.
how-to-create: Hace falta cuándo y qué, como en `agenda crear "viernes 22:00" minimo=4 eventos iniciar duelos`.
bad-minimum: El mínimo es un número de personas en línea, como en minimo=4.
too-often: Es demasiado a menudo. Lo más seguido es cada {least}.
full: 'La agenda está llena: caben {most}. Haz sitio con `agenda quitar <número>`.'
reminder: Dentro de {time} se abre «{title}».
skipped: Esta vez no se abre «{title}». {why}
too-few: Hacen falta {minimum} en línea y hay {online}.
server-was-down: El servidor estaba parado a esa hora.
failed: No se abrió lo que apuntaste en la agenda con el número {id} ({line}). {why}
help:
  usage: agenda [crear "<cuándo>" [minimo=N] <orden> | quitar <número>]
  summary: Muestra las omiqs, los eventos, los gauntlets y los torneos que vienen.
  example: agenda
  details: |-
    Las horas salen en tu zona horaria, que eliges con `ajustes zona Buenos Aires`. Los avisos llegan por el canal de desafíos.
    Si tienes permiso, `agenda crear "cada viernes 22:00" minimo=4 eventos iniciar duelos` lo abre cada semana si hay al menos 4 en línea, aunque tú no estés. La orden también puede organizar una omiq, iniciar un gauntlet o crear un torneo, y usa los permisos que tengas en ese momento.
    El cuándo se escribe así: en 30m, 22:00, mañana 20h, viernes 22:00, 15/1 21:30, 2027-01-15 21:30, cada viernes 22:00, cada día 20h o cada 2h.
    Para cambiar una entrada, quítala y créala de nuevo. El inicio= de un torneo se cuenta desde que se abre; sin él, admite inscripciones un rato y empieza solo.
author-banned: '{name} tiene prohibida la entrada.'
starts: empieza el {time}
fixed-start: Ese inicio no vale para todas las veces que se repite. Escribe una hora, como inicio=21:00, o un plazo, como inicio="en 30m".
