question: ¿A qué multiplicador apuntas? Por ejemplo, `2` o `1,5`.
bad-target: El objetivo va de 1,01 a {most}, con dos decimales como mucho. Escribe un número, como `2` o `1,5`.
example: se alcanza el {#chance}% de las veces
standing: Tu objetivo es {multiplier}, que se alcanza el {#chance}% de las veces.
landed: 'Sale {bold:{result}}: {verdict}.'
reached: alcanza tu objetivo de {multiplier}
missed: no llega a tu objetivo de {multiplier}
caption: Objetivo {bold bright-yellow:{multiplier}}
guide:
  play: 'Elige un objetivo al apostar: `limbo 100 2`.'
  result: Sale un multiplicador al azar.
  pays: Si llega a tu objetivo, cobras {bold:{multiplier}}.
  chance: Ocurre el {#chance}% de las veces.
reasons:
  landed: al salir el número
beat:
  - El número empieza a subir...
  - Sube, duda, tiembla...
