name: El Laberinto
summary: Dieciséis salas de recodos y callejones sin salida.
rooms:
  umbral:
    name: El umbral tapiado
    description: Por aquí se entraba. El mortero aún está fresco, y alguien ha tenido el detalle de dejar el felpudo.
  hilo:
    name: El pasillo del hilo
    description: Un hilo rojo corre pegado al muro, tenso y prometedor. Unos pasos más allá termina en un mordisco.
  flechas:
    name: El cruce de las flechas
    description: Cientos de flechas de tiza señalan la salida, cada una hacia un lado. Todas son de la misma mano.
  puerta:
    name: La puerta pintada
    description: Por la rendija entra el sol y se adivina un prado. Es pintura, y está gastada a la altura de los puños.
  espejos:
    name: La galería de espejos
    description: Planchas de cobre bruñido te repiten hasta perderse de vista. Uno de los reflejos va con algo de retraso.
  guarida:
    name: La guarida
    description: El corazón del laberinto huele a establo. Hay un lecho de paja enorme y dos surcos en el techo, a distancia de cuernos.
  ecos:
    name: La bóveda de los ecos
    description: Tus pasos dan la vuelta a la cúpula y regresan por tu espalda. A veces regresa alguno de más.
  aljibe:
    name: El aljibe
    description: Una cornisa de un palmo bordea el agua quieta. Cada gota que cae tarda demasiado en sonar.
  rayas:
    name: El muro de las rayas
    description: Alguien contó aquí los días, de cinco en cinco. Las últimas rayas están casi a ras de suelo.
  hachas:
    name: La antesala de las hachas
    description: Dos hachas dobles flanquean un arco demasiado alto. Del norte llega un aire caliente que va y viene.
  arquitecto:
    name: El cuarto del arquitecto
    description: Sobre la mesa hay un plano lleno de tachones, cera derretida y un montón de plumas. No hay techo.
  angostura:
    name: La angostura
    description: Los muros se acercan hasta obligarte a pasar de lado. Las marcas del suelo indican que antes estaban más lejos.
  estatuas:
    name: El rincón de las estatuas
    description: Cinco figuras de piedra miran por encima del hombro. Quien las esculpió tenía un don para el espanto.
  losas:
    name: Las losas sueltas
    description: Cada losa se hunde un dedo con un chasquido. No pasa nada, y eso es lo que más inquieta.
  antorchas:
    name: El corredor de las antorchas
    description: Todas arden y ninguna se gasta. Las llamas se inclinan a tu paso, como para ver adónde vas.
  escalera:
    name: La escalera inútil
    description: Sube doce peldaños, dobla la esquina y baja otros doce. En el rellano han grabado una carcajada.
