opened: Cada giro dobla lo que llevas el {#chance}% de las veces; si no, te quedas sin nada.
beat:
  - '{faint:Gira la aguja: doble, nada, doble, nada...}'
  - '{faint:Va frenando: doble... nada...}'
  - '{faint:Y se para en...}'
safe: '{bold bright-green:¡DOBLE!} Tras el giro {spin} llevas {bold:{#prize}} ({multiplier}).'
fell: '{bold bright-red:¡NADA!} El giro {spin} se lo lleva todo.'

amount: '{#amount}'
progress: 'Giros ganados: {won} de {count}.'

guide:
  spin: 'Escribe `girar`: o doblas tus objetos o los pierdes.'
  cash-out: Escribe `retirar` para llevártelos.
  prize: { one: '{count} giro: {multiplier}.', other: '{count} giros: {multiplier}.' }

reasons:
  fell: al fallar el giro
  cashed-out: al retirarte
  top: al ganar todos los giros
  limit: al llegar al premio máximo
