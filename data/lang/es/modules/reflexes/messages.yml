stake-warning: '{yellow:Ojo: un cliente de MUD puede disparar solo con un trigger, y el servidor no lo distingue. Apuesta solo con gente de confianza.}'
ready: '{bold:Ronda {round}.} Apunten...'
dark: Las dianas están apagadas.
signal: '{bold black on-bright-green:¡YA!}'
signal-word: '{bold black on-bright-green:¡{word}!}'
hit:
  you:
    one: Disparas en {bold:{count}} milisegundo.
    other: Disparas en {bold:{count}} milisegundos.
  they:
    one: '{name} dispara en {bold:{count}} milisegundo.'
    other: '{name} dispara en {bold:{count}} milisegundos.'
early:
  you: '{bold red:¡SALIDA FALSA!} Disparas antes de la señal.'
  they: '{bold red:¡SALIDA FALSA!} {name} dispara antes de la señal.'
missed:
  you: No llegas a disparar.
  they: '{name} no llega a disparar.'

between-rounds: Esa ronda ya está decidida. Espera la señal de la siguiente.
not-lit: Las dianas siguen apagadas. Espera la señal.
one-shot: Solo hay un intento por ronda. Espera a la siguiente.
wrong-word: Así no se dispara. Escribe `{word}`.

caption:
  waiting: '{faint:espera}'
  steady: aguanta
  hit: '{bold:{ms} ms}'
  early: '{bold red:SALIDA FALSA}'
  missed: '{faint:sin disparo}'

guide:
  fire: Cuando salga ¡YA!, pulsa Intro o escribe `ya`.
  type: Cuando salga una palabra, escríbela.
  early: Si te adelantas, pierdes la ronda.
  first: El primer disparo se lleva la ronda.
