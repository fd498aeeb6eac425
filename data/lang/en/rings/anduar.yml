name: Anduar
summary: A whole city, from the walls to the port, emptied for the fight.
rooms:
  torreon:
    name: The watchtower
    description: From here you see every roof and not one lit chimney. The watchman left his horn hanging on a nail.
  cuartel:
    name: The barracks yard
    description: The straw dummies are still on parade. They are the only guards who did not ask for the day off.
  puerta-real:
    name: The King's Gate
    description: The portcullis is down. Beyond it the whole town has camped, with picnics and spyglasses.
  jardines:
    name: The duke's gardens
    description: The hedges are clipped into ancestors. A peacock bars your way, convinced that it is taking part.
  palacio:
    name: The palace steps
    description: Forty marble steps climb to a barred door. The carpet has been taken in, because of the stains.
  herreros:
    name: Smiths' Street
    description: The forges still breathe under their ash. A sign on every door says that dents will be mended tomorrow.
  caballerizas:
    name: The stables
    description: They led out every horse, but could not shift the mule. She watches you, judging the distance.
  avenida:
    name: The Avenue of Kings
    description: Two rows of bronze monarchs turn their backs over old quarrels. The pigeons treat them all alike.
  biblioteca:
    name: The library porch
    description: A notice asks for silence in four languages. Someone has added that this includes dying words.
  observatorio:
    name: The observatory
    description: Brass planets turn by themselves, squeaking. The astronomer's last note says that today is a day to stay in.
  puerta-poniente:
    name: The West Gate
    description: A turnip cart got stuck under the arch in the rush. The low sun stretches your shadow as far as the market.
  mercado:
    name: The market
    description: Awnings crack above the empty stalls. A watermelon rolls down the street, and there is no telling who pushed it.
  plaza:
    name: The Great Square
    description: Four streets meet among the arcades. On the clock, a tin skeleton comes out to strike the hour and stays to watch.
  templo:
    name: The temple court
    description: A thousand candles burn, one for each bet. The gods on the frieze crane over each other's shoulders.
  cementerio:
    name: The graveyard
    description: Cypresses shade a row of freshly dug graves. The sexton likes to plan ahead.
  tintes:
    name: The dyers' vats
    description: Pools of indigo, saffron and scarlet, with skeins dripping above. Nobody here can tell whether they are bleeding.
  taberna:
    name: The Lame Crow tavern
    description: The tables are already overturned, to save time. Your name is on the slate, at thirty to one.
  cambistas:
    name: Moneychangers' Hill
    description: Every window has bars, and all the bars have padlocks. The coin that glints on the ground is nailed down.
  banos:
    name: The baths
    description: Steam rubs out the columns and carries voices from side to side. There are wet footprints that are not yours.
  callejon:
    name: Cat Alley
    description: The eaves touch, and washing hides the rest. It is the one place where today looks like any other day.
  molino:
    name: The mill
    description: The wheel still turns and the stones chew on nothing. Flour hangs in the air and makes a ghost of anyone.
  lonja:
    name: The fish market
    description: The floor is a rink of scales and brine. The gulls have taken the building and do not mean to give it back.
  muelle:
    name: The quay
    description: The boats wait in midstream, out of your reach. Brown water slides by between the planks.
  astillero:
    name: The shipyard
    description: The ribs of a galley rise like a whale's. It smells of pitch, and one cauldron is still on the boil.
  faro:
    name: The lighthouse
    description: The city ends in a wave-beaten jetty. Each turn of the lamp points you out to the whole port.
