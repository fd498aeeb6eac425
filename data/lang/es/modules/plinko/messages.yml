question: ¿Con qué riesgo juegas?
no-such-risk: Ese riesgo no existe. Escribe `bajo`, `medio` o `alto`.
range: de {lowest} a {highest}
risk: Riesgo {bold:{risk}}
risks:
  bajo: bajo
  medio: medio
  alto: alto

standing: Juegas con riesgo {risk}, en un tablero de {rows} filas de clavos.
landed: La bola cae en la casilla {slot}, que paga {bold:{multiplier}}.

guide:
  play: Escribe `soltar`. La bola rebota a un lado u otro en cada una de las {rows} filas.
  slots: Las casillas van de la A, en los extremos, a la G, en el centro.
  prize: '{name} {bold:{multiplier}} ({#chance}%).'

reasons:
  landed: al caer la bola
