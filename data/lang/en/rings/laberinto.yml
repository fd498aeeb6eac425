name: The Labyrinth
summary: Sixteen rooms of turns and dead ends.
rooms:
  umbral:
    name: The bricked-up door
    description: This was the way in. The mortar is still wet, and somebody was kind enough to leave the doormat.
  hilo:
    name: The thread passage
    description: A red thread runs along the wall, taut and promising. A few steps on, it ends in a bite mark.
  flechas:
    name: The chalk junction
    description: Hundreds of chalk arrows point to the exit, each a different way. They are all in the same hand.
  puerta:
    name: The painted door
    description: Sunlight and a glimpse of meadow show through the crack. It is paint, worn away at the height of a fist.
  espejos:
    name: The mirror gallery
    description: Sheets of polished copper repeat you out of sight. One of the reflections is running a little late.
  guarida:
    name: The lair
    description: The heart of the labyrinth smells of a stable. There is a vast straw bed, and two grooves in the ceiling, horns apart.
  ecos:
    name: The vault of echoes
    description: Your footsteps go round the dome and come back behind you. Sometimes one too many comes back.
  aljibe:
    name: The cistern
    description: A ledge one hand wide skirts the still water. Each falling drop takes too long to make a sound.
  rayas:
    name: The tally wall
    description: Somebody counted the days here, in fives. The last strokes are almost at floor level.
  hachas:
    name: The hall of axes
    description: Two double axes flank an arch that is too tall. From the north comes a warm draught that ebbs and flows.
  arquitecto:
    name: The architect's room
    description: On the table lie a plan full of crossings-out, melted wax and a heap of feathers. There is no roof.
  angostura:
    name: The squeeze
    description: The walls close in until you must go sideways. Marks on the floor show that they used to be further apart.
  estatuas:
    name: The statues' corner
    description: Five stone figures look over their shoulders. Whoever carved them had a gift for terror.
  losas:
    name: The loose flagstones
    description: Each flagstone sinks an inch with a click. Nothing happens, which is the worrying part.
  antorchas:
    name: The torch corridor
    description: They all burn and none burns down. The flames lean as you pass, as if to see where you are going.
  escalera:
    name: The pointless stair
    description: It climbs twelve steps, turns the corner and goes down twelve more. A laugh is carved on the landing.
