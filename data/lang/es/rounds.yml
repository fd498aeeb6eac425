title: '{bold:Ronda {round}}'
wins: '{name} {count}'
score: 'Marcador: {,scores}.'
tied: '{yellow:Ronda empatada.}'
taken:
  you: '{bold green:¡Te llevas la ronda!} {score}'
  they: '{bold:{name} se lleva la ronda.} {score}'
goal:
  one: Gana quien se lleve {count} ronda.
  other: Gana quien se lleve {count} rondas.
limit: Si nadie lo logra en {count}, hay empate.
