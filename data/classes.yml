# The fighting classes, by id. After changing a number, run `npm run balance`.
#
# A class:
#   name, summary  Optional: a text, or {es, en}. Without them, lang/<language>/classes.yml has them.
#   english        Optional: its English word in the modifier clases.
#   weapon         How its blows read: sword, dagger, hammer, staff, flail or spear.
#   pvs, pes       Hit points and energy at level 1.
#   pes-per-round  The energy that comes back each round.
#   blow           The mean damage of an automatic blow at level 1.
#   parry, dodge   The percentage of rivals' automatic blows that it stops each way.
#   skills         By the word that players type.
#   carries        Optional: how many skills a fighter carries. Never fewer than it has at level 1.
#   sets           Optional: choices of skills for repertorio and for bots, by the word that players
#                  type. Each has its skills, and may have an english word.
# A skill:
#   english        The word that English players are shown. Either word works for everybody.
#   level          Optional: the level at which it is learnt. Without it, fighters start with it.
#   cost           In pes.
#   cooldown       The rounds that must pass before it can be used again.
#   spell          true for magic.
#   cast           true if it is announced in one round and lands in the next, unless interrupted.
#   ally           true if all its effects go to an ally who is named. None may be on a rival.
#   effects        A list, each with a kind, and a power and rounds where the kind uses them.
# Effects whose power is a percentage of the class's blow:
#   damage, heal   At once.
#   finish         Damage that doubles against a rival who is nearly down.
#   poison, bleed  Damage in each of the next rounds.
# Effects whose power is a plain percentage:
#   guard          Takes less damage, and cannot be interrupted.
#   evade          Avoids that share of blows and skills.
#   fury           Deals more damage.
#   thorns         Returns that share of each hit, as it was before any guard.
#   weak           The rival deals less damage.
# Effects without a power:
#   interrupt      Breaks the rival's cast.
#   root           The rival cannot walk or flee.
#   dispel         Strips the rival's guard, evade, fury and thorns.
#   cleanse        Ends one's own poison, bleed, weak and root.

guerrero:
  english: warrior
  weapon: sword
  pvs: 277
  pes: 70
  pes-per-round: 4
  blow: 14
  parry: 18
  dodge: 2
  skills:
    tajo:
      english: slash
      cost: 14
      cooldown: 3
      effects: [{ kind: damage, power: 95 }, { kind: bleed, power: 25, rounds: 3 }]
    demoler:
      english: crush
      cost: 18
      cooldown: 3
      cast: true
      effects: [{ kind: damage, power: 305 }]
    embestir:
      english: bash
      cost: 14
      cooldown: 8
      effects: [{ kind: interrupt }, { kind: damage, power: 60 }]
    bloquear:
      english: block
      cost: 10
      cooldown: 7
      effects: [{ kind: guard, power: 70, rounds: 3 }]
    furia:
      english: rage
      cost: 14
      cooldown: 10
      effects: [{ kind: cleanse }, { kind: fury, power: 30, rounds: 5 }]
    mandoble:
      english: cleave
      level: 5
      cost: 26
      cooldown: 4
      effects: [{ kind: damage, power: 205 }]
    arenga:
      english: rally
      level: 15
      cost: 16
      cooldown: 6
      ally: true
      effects: [{ kind: heal, power: 75 }, { kind: fury, power: 20, rounds: 4 }]
    decapitar:
      english: behead
      level: 30
      cost: 20
      cooldown: 6
      effects: [{ kind: finish, power: 175 }, { kind: root, rounds: 2 }]
  carries: 5
  sets:
    espadachin:
      english: swordsman
      skills: [tajo, demoler, embestir, bloquear, mandoble]
    capitan:
      english: captain
      skills: [tajo, embestir, bloquear, mandoble, arenga]
    verdugo:
      english: headsman
      skills: [tajo, embestir, bloquear, arenga, decapitar]

ladron:
  english: thief
  weapon: dagger
  pvs: 263
  pes: 80
  pes-per-round: 5
  blow: 13
  parry: 4
  dodge: 20
  skills:
    envenenar:
      english: poison
      cost: 16
      cooldown: 5
      effects: [{ kind: damage, power: 58 }, { kind: poison, power: 40, rounds: 4 }]
    acechar:
      english: backstab
      cost: 18
      cooldown: 3
      cast: true
      effects: [{ kind: damage, power: 405 }]
    cegar:
      english: blind
      cost: 16
      cooldown: 8
      effects: [{ kind: interrupt }, { kind: weak, power: 35, rounds: 2 }]
    esfumarse:
      english: vanish
      cost: 14
      cooldown: 7
      effects: [{ kind: evade, power: 60, rounds: 3 }]
    rematar:
      english: finish
      cost: 18
      cooldown: 4
      effects: [{ kind: finish, power: 130 }]
    desangrar:
      english: gash
      level: 5
      cost: 20
      cooldown: 6
      effects: [{ kind: damage, power: 45 }, { kind: bleed, power: 30, rounds: 4 }]
    senuelo:
      english: decoy
      level: 15
      cost: 20
      cooldown: 8
      ally: true
      effects: [{ kind: evade, power: 50, rounds: 3 }, { kind: thorns, power: 15, rounds: 3 }]
    emboscar:
      english: ambush
      level: 30
      cost: 28
      cooldown: 7
      effects:
        - { kind: dispel }
        - { kind: damage, power: 255 }
        - { kind: root, rounds: 2 }
  carries: 5
  sets:
    navajero:
      english: cutthroat
      skills: [acechar, cegar, esfumarse, desangrar, emboscar]
    complice:
      english: accomplice
      skills: [acechar, cegar, rematar, senuelo, emboscar]
    asesino:
      english: assassin
      skills: [acechar, cegar, esfumarse, rematar, emboscar]

paladin:
  english: paladin
  weapon: hammer
  pvs: 229
  pes: 75
  pes-per-round: 4
  blow: 12
  parry: 16
  dodge: 0
  skills:
    castigar:
      english: smite
      cost: 14
      cooldown: 3
      spell: true
      effects: [{ kind: damage, power: 129 }, { kind: heal, power: 40 }]
    juicio:
      english: judgement
      cost: 20
      cooldown: 3
      spell: true
      cast: true
      effects: [{ kind: dispel }, { kind: damage, power: 425 }]
    escudazo:
      english: slam
      cost: 14
      cooldown: 8
      effects: [{ kind: interrupt }, { kind: damage, power: 60 }]
    represalia:
      english: reprisal
      cost: 14
      cooldown: 7
      spell: true
      effects: [{ kind: guard, power: 35, rounds: 3 }, { kind: thorns, power: 35, rounds: 3 }]
    socorrer:
      english: succour
      level: 5
      cost: 14
      cooldown: 8
      spell: true
      ally: true
      effects: [{ kind: cleanse }, { kind: heal, power: 185 }]
    condenar:
      english: condemn
      level: 15
      cost: 10
      cooldown: 8
      spell: true
      effects: [{ kind: poison, power: 40, rounds: 4 }, { kind: weak, power: 15, rounds: 3 }]
    cruzada:
      english: crusade
      level: 30
      cost: 20
      cooldown: 10
      spell: true
      effects: [{ kind: damage, power: 90 }, { kind: fury, power: 35, rounds: 4 }]
  carries: 5
  sets:
    hospitalario:
      english: hospitaller
      skills: [castigar, juicio, escudazo, represalia, socorrer]
    inquisidor:
      english: inquisitor
      skills: [juicio, escudazo, represalia, condenar, cruzada]
    templario:
      english: templar
      skills: [juicio, escudazo, represalia, socorrer, cruzada]

mago:
  english: mage
  weapon: staff
  pvs: 229
  pes: 120
  pes-per-round: 8
  blow: 10
  parry: 4
  dodge: 8
  skills:
    proyectil:
      english: missile
      cost: 16
      cooldown: 2
      spell: true
      effects: [{ kind: damage, power: 230 }]
    fuego:
      english: fireball
      cost: 27
      cooldown: 3
      spell: true
      cast: true
      effects: [{ kind: damage, power: 665 }]
    escarcha:
      english: frost
      cost: 18
      cooldown: 5
      spell: true
      effects:
        - { kind: damage, power: 108 }
        - { kind: weak, power: 30, rounds: 2 }
        - { kind: root, rounds: 2 }
    disipar:
      english: counter
      cost: 22
      cooldown: 8
      spell: true
      effects: [{ kind: dispel }, { kind: interrupt }]
    barrera:
      english: barrier
      cost: 18
      cooldown: 7
      spell: true
      effects: [{ kind: guard, power: 55, rounds: 3 }]
    drenar:
      english: drain
      level: 5
      cost: 16
      cooldown: 3
      spell: true
      effects: [{ kind: damage, power: 125 }, { kind: heal, power: 100 }]
    espejo:
      english: mirror
      level: 15
      cost: 22
      cooldown: 7
      spell: true
      ally: true
      effects: [{ kind: guard, power: 35, rounds: 3 }, { kind: thorns, power: 30, rounds: 3 }]
    cometa:
      english: comet
      level: 30
      cost: 30
      cooldown: 5
      spell: true
      cast: true
      effects: [{ kind: damage, power: 540 }, { kind: bleed, power: 50, rounds: 3 }]
  carries: 5
  sets:
    brujo:
      english: warlock
      skills: [escarcha, disipar, barrera, drenar, cometa]
    ilusionista:
      english: illusionist
      skills: [fuego, escarcha, disipar, drenar, espejo]
    astrologo:
      english: astrologer
      skills: [proyectil, escarcha, disipar, barrera, cometa]

clerigo:
  english: cleric
  weapon: flail
  pvs: 218
  pes: 100
  pes-per-round: 5
  blow: 11
  parry: 22
  dodge: 4
  skills:
    plaga:
      english: plague
      cost: 16
      cooldown: 5
      spell: true
      effects: [{ kind: poison, power: 62, rounds: 5 }]
    ira:
      english: wrath
      cost: 22
      cooldown: 3
      spell: true
      cast: true
      effects: [{ kind: damage, power: 530 }]
    curar:
      english: heal
      cost: 24
      cooldown: 6
      spell: true
      cast: true
      effects: [{ kind: heal, power: 515 }]
    acallar:
      english: hush
      cost: 16
      cooldown: 8
      spell: true
      effects: [{ kind: interrupt }, { kind: damage, power: 50 }]
    santuario:
      english: sanctuary
      cost: 16
      cooldown: 7
      spell: true
      effects: [{ kind: cleanse }, { kind: guard, power: 45, rounds: 3 }]
    bendecir:
      english: bless
      level: 5
      cost: 22
      cooldown: 9
      spell: true
      ally: true
      effects: [{ kind: guard, power: 20, rounds: 3 }, { kind: fury, power: 30, rounds: 4 }]
    exorcizar:
      english: exorcise
      level: 15
      cost: 18
      cooldown: 3
      spell: true
      effects:
        - { kind: dispel }
        - { kind: damage, power: 170 }
        - { kind: weak, power: 30, rounds: 2 }
    milagro:
      english: miracle
      level: 30
      cost: 28
      cooldown: 12
      spell: true
      ally: true
      effects: [{ kind: cleanse }, { kind: heal, power: 252 }]
  carries: 5
  sets:
    capellan:
      english: chaplain
      skills: [ira, curar, acallar, bendecir, exorcizar]
    exorcista:
      english: exorcist
      skills: [ira, curar, acallar, santuario, exorcizar]
    sanador:
      english: healer
      skills: [ira, curar, acallar, santuario, milagro]

cazador:
  english: hunter
  weapon: spear
  pvs: 228
  pes: 80
  pes-per-round: 5
  blow: 13
  parry: 6
  dodge: 12
  skills:
    flechazo:
      english: shoot
      cost: 16
      cooldown: 3
      effects: [{ kind: damage, power: 203 }]
    apuntar:
      english: aim
      cost: 18
      cooldown: 3
      cast: true
      effects: [{ kind: damage, power: 455 }]
    lobo:
      english: wolf
      cost: 20
      cooldown: 7
      effects: [{ kind: dispel }, { kind: bleed, power: 45, rounds: 4 }]
    trampa:
      english: snare
      cost: 16
      cooldown: 8
      effects: [{ kind: interrupt }, { kind: damage, power: 50 }, { kind: root, rounds: 3 }]
    camuflaje:
      english: camouflage
      cost: 14
      cooldown: 7
      effects: [{ kind: evade, power: 45, rounds: 3 }]
    ponzona:
      english: venom
      level: 5
      cost: 24
      cooldown: 4
      effects: [{ kind: poison, power: 42, rounds: 5 }, { kind: root, rounds: 2 }]
    unguento:
      english: salve
      level: 15
      cost: 24
      cooldown: 6
      ally: true
      effects: [{ kind: cleanse }, { kind: heal, power: 295 }]
    andanada:
      english: volley
      level: 30
      cost: 24
      cooldown: 4
      effects: [{ kind: finish, power: 240 }]
  carries: 5
  sets:
    furtivo:
      english: poacher
      skills: [apuntar, lobo, trampa, ponzona, unguento]
    montaraz:
      english: ranger
      skills: [apuntar, lobo, trampa, camuflaje, unguento]
    arquero:
      english: archer
      skills: [apuntar, lobo, trampa, camuflaje, andanada]
