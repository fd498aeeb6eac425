name: The Forest
summary: Twelve rooms of crooked paths, where you see only the next one.
rooms:
  lobera:
    name: The wolves' den
    description: A black mouth opens between two crags, carpeted with small bones. The owners are out, but the ground is still warm.
  hayedo:
    name: The beech wood
    description: The trunks rise smooth and grey as pillars. The dead leaves are knee-deep, and tell the whole forest where you walk.
  ermita:
    name: The fallen chapel
    description: An ash grows where the altar stood. It has lifted the bell on one branch, and rings it when the wind blows.
  cascada:
    name: The waterfall
    description: The stream drops through ferns with a roar that would cover any cry. The stones are slick as soap.
  carbonera:
    name: The charcoal kiln
    description: A mound of earth smokes from ten holes. The burner left his supper half eaten as soon as he heard the gong.
  roble:
    name: The old oak
    description: Six people could not link arms round it. Arrowheads poke from the bark; the tree has spent a century swallowing them.
  claro:
    name: The clearing
    description: Light falls all at once on a ring of red toadstools. Most paths end here, and nothing grows inside the ring.
  vado:
    name: The ford
    description: Seven stones cross the icy water. The fourth one rocks, as whoever lost that boot in the rushes knows.
  zarzal:
    name: The brambles
    description: The path shrinks to a tunnel of thorns. There are huge blackberries, and shreds of cloak in every colour.
  colmenar:
    name: The beehives
    description: A row of hollow logs hums in the sun. It pays to look behind you before drawing back a weapon.
  quemado:
    name: The burnt pines
    description: The pines still stand, black and without a needle. Every step raises ash and leaves a perfect print.
  cienaga:
    name: The mire
    description: The stream gives up and turns to mud. Little blue lights offer to guide you, always towards the deepest part.
