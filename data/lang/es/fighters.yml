sheet: 'Clase: {class}. Nivel: {level}. Pvs: {#pvs}. Pes: {#pes}.'
not-fighting: Eso solo vale dentro de un combate. En una sala de desafíos, escribe `practicar` para luchar contra un bot o `retar <nombre>` para un duelo.
not-fighting-busy: Eso solo vale mientras peleas, y ahora estás {doing}. Escribe `mirar` para ver cómo va.
class:
  title: Elige tu clase
  can-change: Podrás cambiarla cuando quieras con la orden `clase`, sin perder nada.
  current: 'Tu clase actual: {class}.'
  changed: 'Tu clase es ahora {bold:{class}}, con {#pvs} pvs y {#pes} pes. Escribe `habilidades` para ver qué sabes hacer.'
  unknown: No reconozco esa clase. Elige {|names}.
skills:
  title: '{bold:Habilidades de {class}} (nivel {level}, {#pvs} pvs, {#pes} pes)'
  hint: En combate, escribe el nombre de una para usarla. Elige cuáles llevas con `repertorio` y pruébalas con `practicar`.
level:
  done: '{name} tiene ahora nivel {level}.'
  told: '{by} te ha asignado el nivel {level}.'
  out-of-range: El nivel es un número entero de 1 a {most}. Escribe otro.
topic:
  title: Combate
  text: |-
    En el ring lucha un clon tuyo: pase lo que pase, tu personaje no pierde nada. Para empezar, escribe `practicar` o `retar <nombre>` en una sala de desafíos.
    Los pvs son tu vida, y solo vuelven con curas. Los pes pagan las habilidades, y recuperas unos pocos cada asalto.
    Con `matar <rival>` golpeas sin parar. Además tienes una acción por asalto: una habilidad, un paso o `huir`. Todas se resuelven a la vez, así que teclear más rápido no da ventaja.
    Tras usar una habilidad hay que esperar a que acabe su bloqueo. Las más fuertes tardan un asalto en prepararse: si ves a tu rival preparar una, interrúmpela o protégete.
    Para rendirte, escribe `abandonar`.
help:
  kill:
    usage: matar <rival>
    summary: Empieza a golpear a un rival en el ring.
    example: matar Ana
    details: Los golpes siguen solos cada asalto, y quien los recibe responde. Entretanto, usa tus `habilidades`.
  cast:
    usage: formular <hechizo> [objetivo]
    summary: Lanza un hechizo en combate.
    example: formular proyectil Ana
    details: También basta con escribir su nombre. Cuesta pes y luego queda bloqueado unos asaltos. `habilidades` muestra los tuyos.
  flee:
    usage: huir
    summary: Intenta escapar de la pelea a otra parte del ring.
    example: huir
    details: Puede fallar, y gasta tu acción del asalto. Para dejar el combate del todo, escribe `abandonar`.
  map:
    usage: mapa
    summary: Muestra el ring y dónde estás.
    example: mapa
    details: Por el ring se camina con las direcciones de siempre, como `n` o `se`.
  skills:
    usage: habilidades [clase]
    summary: Muestra tus habilidades, o las de otra clase.
    example: habilidades mago
    details: Dentro de un combate, dice cuáles están listas.
  class:
    usage: clase [nombre]
    summary: Cambia de clase, fuera de una partida.
    example: clase mago
    details: Conservas tu nivel. Sin nombre, abre un menú con todas.
  level:
    usage: nivel <nombre> <número>
    summary: Fija el nivel de un personaje.
    example: nivel Ana 50
experience:
  sheet: 'Experiencia: {#experience} de {#needed} para subir de nivel.'
  gained: Ganas {#amount} de experiencia.
  level-up: '{bold yellow:¡Subes al nivel {level}!}'
  none: 'Este combate no te da experiencia: {reasons}.'
  reduced: 'No cuenta todo el daño: {reasons}.'
  bots: los bots solo la dan hasta el nivel {level}
  capped: hoy ya has ganado el máximo de {#most}
growth:
  line: Ganas {parts}.
  pvs: '{#more} pvs'
  pes: '{#more} pes'
  blow: un {more}% de daño y de cura
