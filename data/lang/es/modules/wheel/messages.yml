standing: La rueda tiene {segments} casillas y su mayor premio es {highest}.
beat:
  - La rueda arranca a toda velocidad...
  - 'Va perdiendo fuerza: tac, tac, tac...'
  - Tac... tac...
landed: La rueda se para en {bold:{multiplier}}.

guide:
  play: Escribe `girar` y cobra la casilla que quede bajo la flecha.
  weights: Unas casillas salen más que otras. Junto a cada premio va su probabilidad.
  prize: '{bold:{multiplier}} ({#chance}%).'

reasons:
  landed: al pararse la rueda
