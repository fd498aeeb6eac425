name: The Pit
summary: One room, with no way out and nowhere to hide.
rooms:
  fondo:
    name: Bottom of the Pit
    description: Somebody pulls up the rope ladder. The walls, clawed as high as an arm can reach, ooze black water, and far above a ring of heads trades bets against the sky.
