name: Anduar
summary: Una ciudad entera, de la muralla al puerto, vaciada para la pelea.
rooms:
  torreon:
    name: El torreón del vigía
    description: Desde aquí se ven todos los tejados y ni una chimenea encendida. El vigía dejó el cuerno colgado de un clavo.
  cuartel:
    name: El patio del cuartel
    description: Los muñecos de paja siguen en formación. Son la única guardia que no ha pedido el día libre.
  puerta-real:
    name: La Puerta Real
    description: El rastrillo está echado. Al otro lado acampa el vecindario entero, con meriendas y catalejos.
  jardines:
    name: Los jardines del duque
    description: Los setos están recortados en forma de antepasados. Un pavo real te cierra el paso, convencido de que participa.
  palacio:
    name: La escalinata del palacio
    description: Cuarenta peldaños de mármol suben hasta una puerta atrancada. Han retirado la alfombra, por las manchas.
  herreros:
    name: La calle de los Herreros
    description: Las fraguas aún respiran bajo la ceniza. En cada puerta, un cartel recuerda que mañana se arreglan abolladuras.
  caballerizas:
    name: Las caballerizas
    description: Se llevaron todos los caballos, pero con la mula no pudieron. Te mira mientras calcula la distancia.
  avenida:
    name: La avenida de los Reyes
    description: Dos filas de monarcas de bronce se dan la espalda por viejas rencillas. Las palomas no hacen distinciones.
  biblioteca:
    name: El pórtico de la biblioteca
    description: Un letrero pide silencio en cuatro lenguas. Debajo han añadido que eso incluye los últimos estertores.
  observatorio:
    name: El observatorio
    description: Unos planetas de latón giran solos, chirriando. La última nota del astrónomo dice que hoy es mejor no salir.
  puerta-poniente:
    name: La Puerta de Poniente
    description: Un carro de nabos quedó atascado bajo el arco con las prisas. El sol bajo alarga tu sombra hasta el mercado.
  mercado:
    name: El mercado
    description: Los toldos restallan sobre los puestos vacíos. Una sandía rueda calle abajo sin que se sepa quién la empujó.
  plaza:
    name: La Plaza Mayor
    description: Cuatro calles desembocan entre soportales. En el reloj, un esqueleto de hojalata sale a dar la hora y se queda a mirar.
  templo:
    name: El atrio del templo
    description: Arden mil velas, una por cada apuesta. Los dioses del friso se asoman unos por encima de otros.
  cementerio:
    name: El cementerio
    description: Los cipreses dan sombra a una hilera de fosas recién abiertas. El sepulturero es un hombre previsor.
  tintes:
    name: Las tinas de los tintoreros
    description: Pozas de añil, azafrán y grana, con madejas goteando encima. Aquí nadie sabe si está sangrando.
  taberna:
    name: La taberna del Cuervo Cojo
    description: Las mesas ya están volcadas, para ahorrar tiempo. En la pizarra figura tu nombre, y se paga treinta a uno.
  cambistas:
    name: La cuesta de los Cambistas
    description: Todas las ventanas tienen reja, y todas las rejas, candado. La moneda que brilla en el suelo está clavada.
  banos:
    name: Los baños
    description: El vapor borra las columnas y se lleva las voces de un lado a otro. Hay huellas mojadas que no son tuyas.
  callejon:
    name: El callejón del Gato
    description: Los aleros se tocan y la ropa tendida tapa el resto. Es el único sitio donde hoy parece un día cualquiera.
  molino:
    name: El molino
    description: La rueda sigue girando y las muelas mascan en vacío. La harina flota en el aire y convierte a cualquiera en fantasma.
  lonja:
    name: La lonja del pescado
    description: El suelo es una pista de escamas y salmuera. Las gaviotas se han hecho con el edificio y no piensan devolverlo.
  muelle:
    name: El muelle
    description: Las barcas esperan en mitad del río, fuera de tu alcance. Entre tabla y tabla se ve correr el agua parda.
  astillero:
    name: El astillero
    description: El costillar de una galera se alza como el de una ballena. Huele a brea, y en un caldero todavía hierve.
  faro:
    name: El faro
    description: La ciudad se acaba en un espigón batido por el agua. Cada vuelta de la linterna te señala ante todo el puerto.
