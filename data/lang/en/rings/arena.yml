name: The Arena
summary: Nine rooms under the open sky, where everyone is in sight.
rooms:
  palco:
    name: Under the Box
    description: A purple awning gives the only shade in the arena. Olive stones drop from above and, now and then, a scented glove.
  puerta-norte:
    name: Gate of Triumph
    description: 'Two bronze doors, shut until there is someone to cheer. The names cut in them stop halfway down: there is room for more.'
  jaulas:
    name: The Cages
    description: It smells of wet straw and wild beast. Behind the bars something large paces, and never takes its eyes off you.
  armeria:
    name: The Toppled Rack
    description: Split shafts and cloven shields poke out of the sand. Whatever was still of use, somebody took before you.
  centro:
    name: Centre of the Arena
    description: The sun beats straight down and the roar comes from every side at once. However much they rake it, the sand is always darker here.
  fuente:
    name: The Dry Fountain
    description: A stone lion gapes over a basin full of dust. The crowd still throws coins, these days with better aim.
  columnas:
    name: The Broken Columns
    description: Four chipped shafts hold up a roof that is long gone. Among them, every step sounds as if someone were following you.
  puerta-sur:
    name: Gate of the Fallen
    description: Two parallel furrows run off under a narrow arch. Beside it a porter yawns, leaning on his barrow.
  osario:
    name: The Ossuary
    description: The wall is built of dented helmets, laid in courses like bricks. When the wind blows, they all whistle at once.
