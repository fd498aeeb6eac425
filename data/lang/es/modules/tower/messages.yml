which-level: ¿Qué dificultad eliges?
bad-level: Esa dificultad no existe. Escribe `facil`, `medio`, `dificil` o `experto`.
levels:
  facil: Fácil
  medio: Medio
  dificil: Difícil
  experto: Experto
level-detail:
  one: '{tiles} baldosas y {count} bomba por piso'
  other: '{tiles} baldosas y {count} bombas por piso'

opened:
  one: En cada piso hay {count} bomba bajo las baldosas {tiles}.
  other: En cada piso hay {count} bombas bajo las baldosas {tiles}.
beat: '{faint:Pisas la baldosa {tile} del piso {floor}...}'
safe: 'La baldosa {tile} {bright-green:aguanta}: piso {floor}, llevas {bold:{multiplier}} ({#prize}).'
fell: '{bold bright-red:¡BUM!} Había una bomba en la baldosa {tile} del piso {floor}.'

which-tile: Esa baldosa no existe. Escribe `{|tiles}`.
wrong-floor: Te toca el piso {floor}. Escribe solo la letra, como `{tile}`.

height: 'Pisos subidos: {climbed} de {floors}.'
path: Has pisado {squares}.
bombs-at: Bombas en {squares}.
faces:
  covered: sin pisar
  safe: baldosa firme
  hazard: bomba
  blast: bomba detonada

guide:
  pick: 'Elige una baldosa en cada piso: `{|tiles}`.'
  risk: Cada piso sube el premio; con una bomba lo pierdes todo.
  cash-out: Escribe `retirar` para cobrar.
  prize: 'Piso {count}: {multiplier}.'

reasons:
  fell: al pisar una bomba
  cashed-out: al retirarte
  top: al coronar la torre
  limit: al llegar al premio máximo
