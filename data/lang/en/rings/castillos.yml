name: The Castles
summary: Four strongholds round a battlefield.
rooms:
  torre-roja:
    name: Red Castle
    description: It was built over a forge that nobody has managed to put out. The flagstones burn through your boots, and at night the battlements glow like embers.
  molino:
    name: The burnt mill
    description: The bare sails keep turning out of habit. It has changed hands eleven times, and no owner lasted long enough to grind a sack.
  puente:
    name: The drawbridge
    description: The chains rusted with the bridge down, much to the regret of the Red Castle. A steam that smells of iron rises from the moat.
  ermita:
    name: The chapel of truces
    description: Seven everlasting peaces have been signed here. The hermit keeps the quill handy and the door barred.
  torre-verde:
    name: Green Castle
    description: For centuries the ivy has held up the walls, not the other way round. An oak grows through the throne room and drops acorns in the royal bedchamber.
  empalizada:
    name: The living palisade
    description: The stakes that guard the Green Castle took root, and now they blossom. Rags of the other three colours hang among the thorns.
  campo:
    name: No man's field
    description: Four roads meet in a mire bristling with arrows. All four towers can be seen from here, and the crows are backing none of them.
  rastrillo:
    name: The golden portcullis
    description: The gate of the Yellow Castle is solid gold, so soft that somebody bent two bars apart by hand. Everybody goes through there.
  torre-amarilla:
    name: Yellow Castle
    description: A hundred mirrors chase the sun round a sandstone court. There is not a shadow left to hide in, and the guards have been squinting for years.
  vado:
    name: Helmet ford
    description: 'You cross the river by hopping from stone to stone. It is best not to look at them closely: some have visors.'
  dique:
    name: The causeway
    description: A narrow, slippery road crosses the lake to the Blue Castle. On either side, the carp are suspiciously fat.
  catapulta:
    name: The jammed catapult
    description: It has been loaded and wound since the last siege. A stork has nested in the bucket, and everybody goes past on tiptoe.
  torre-azul:
    name: Blue Castle
    description: It sinks an inch into the lake each year, and its lords reply by adding floors. Ripples of light tremble on the vault; a bell tolls beneath your feet.
