name: El Bosque
summary: Doce salas de senderos torcidos, donde solo se ve la de al lado.
rooms:
  lobera:
    name: La lobera
    description: Entre dos peñas se abre una boca negra, alfombrada de huesos pequeños. Los dueños han salido, pero el suelo sigue tibio.
  hayedo:
    name: El hayedo
    description: Los troncos suben lisos y grises como pilares. La hojarasca llega a la rodilla y cuenta a todo el bosque por dónde andas.
  ermita:
    name: La ermita hundida
    description: Un fresno crece donde estuvo el altar. Ha levantado la campana con una rama, y la toca cuando hay viento.
  cascada:
    name: La cascada
    description: El arroyo se despeña entre helechos con un estruendo que tapa cualquier grito. Las piedras resbalan como jabón.
  carbonera:
    name: La carbonera
    description: Un montículo de tierra humea por diez agujeros. El carbonero dejó la cena a medias en cuanto oyó el gong.
  roble:
    name: El roble viejo
    description: Seis personas no lo abarcarían. De la corteza asoman puntas de flecha que el árbol lleva un siglo tragándose.
  claro:
    name: El claro
    description: La luz cae de golpe sobre un corro de setas rojas. Casi todos los senderos acaban aquí, y dentro del corro no crece nada.
  vado:
    name: El vado
    description: Siete piedras cruzan el agua helada. La cuarta baila, como sabe quien perdió esa bota entre los juncos.
  zarzal:
    name: El zarzal
    description: El sendero se encoge hasta ser un túnel de espinas. Hay moras enormes, y jirones de capa de todos los colores.
  colmenar:
    name: El colmenar
    description: Una hilera de troncos huecos zumba al sol. Conviene mirar bien hacia dónde se echa atrás el arma.
  quemado:
    name: El pinar quemado
    description: Los pinos siguen en pie, negros y sin una aguja. Cada paso levanta ceniza y deja una huella perfecta.
  cienaga:
    name: La ciénaga
    description: El arroyo se rinde y se vuelve barro. Unas lucecitas azules se ofrecen a guiarte, siempre hacia lo más hondo.
