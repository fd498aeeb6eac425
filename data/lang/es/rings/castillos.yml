name: Los Castillos
summary: Cuatro fortalezas en torno a un campo de batalla.
rooms:
  torre-roja:
    name: Castillo Rojo
    description: Lo levantaron sobre una fragua que nadie ha sabido apagar. Las losas queman a través de las botas y, de noche, las almenas brillan como ascuas.
  molino:
    name: El molino quemado
    description: Las aspas, ya sin lona, siguen girando por costumbre. Ha cambiado de dueño once veces y ninguno llegó a moler un saco.
  puente:
    name: El puente levadizo
    description: Las cadenas se oxidaron con el puente bajado, para disgusto del Castillo Rojo. Del foso sube un vaho que huele a hierro.
  ermita:
    name: La ermita de las treguas
    description: Aquí se han firmado siete paces perpetuas. El ermitaño guarda la pluma a mano y la puerta atrancada.
  torre-verde:
    name: Castillo Verde
    description: Hace siglos que la hiedra sostiene los muros, y no al revés. Un roble atraviesa el salón del trono y da bellotas en el dormitorio real.
  empalizada:
    name: La empalizada viva
    description: Las estacas que guardan el Castillo Verde echaron raíces y ahora florecen. Entre las espinas cuelgan jirones de los otros tres colores.
  campo:
    name: El campo de nadie
    description: Cuatro caminos se juntan en un barrizal erizado de flechas. Desde aquí se ven las cuatro torres, y los cuervos no apuestan por ninguna.
  rastrillo:
    name: El rastrillo dorado
    description: La reja del Castillo Amarillo es de oro macizo, tan blando que alguien separó dos barrotes con las manos. Por ahí pasa todo el mundo.
  torre-amarilla:
    name: Castillo Amarillo
    description: Cien espejos persiguen al sol por un patio de arenisca. No queda una sombra donde esconderse, y la guardia lleva años con los ojos entornados.
  vado:
    name: El vado de los yelmos
    description: 'El río se cruza saltando de piedra en piedra. Conviene no mirarlas mucho: algunas tienen visera.'
  dique:
    name: El dique
    description: Una calzada estrecha y resbaladiza cruza el lago hasta el Castillo Azul. A ambos lados, las carpas están sospechosamente gordas.
  catapulta:
    name: La catapulta atascada
    description: Sigue cargada y en tensión desde el último asedio. Una cigüeña ha anidado en la cuchara y todo el mundo pasa de puntillas.
  torre-azul:
    name: Castillo Azul
    description: Se hunde en el lago un dedo cada año, y sus señores responden añadiendo pisos. Los reflejos del agua tiemblan en la bóveda; bajo tus pies suena una campana.
