starts:
  you: Empiezas tú, con {dots} puntos por lado.
  they: 'Empieza {name}, con {dots} puntos por lado.'
draws:
  you: Trazas {bold:{line}}.
  they: '{name} traza {bold:{line}}.'
closes:
  you: 'Trazas {bold:{line}} y cierras {boxes}: llevas {total}.'
  they: '{name} traza {bold:{line}} y cierra {boxes}: lleva {total}.'
boxes: { one: 'la caja {names}', other: 'las cajas {names}' }
closing: 'Se cierra una caja con `{|lines}`.'
safe: 'No regalan caja: `{lines}`.'
none-safe: Ya no quedan líneas seguras.

box-names: Cada caja se llama como su punto de arriba a la izquierda.
owned:
  you: caja tuya
  they: caja de {name}
lined: { one: 'línea {sides}', other: 'líneas {sides}' }
sides: { top: arriba, bottom: abajo, left: a la izquierda, right: a la derecha }
has:
  you: { one: 'Tienes {count} caja.', other: 'Tienes {count} cajas.' }
  they: { one: '{name} tiene {count} caja.', other: '{name} tiene {count} cajas.' }
legend: { one: '{name}: {count} caja', other: '{name}: {count} cajas' }

from:
  lines: 'Desde {dot}: `{|lines}`.'
  none: Desde {dot} ya no queda ninguna línea libre.

refused:
  drawn: La línea {line} ya está trazada. Escribe `jugadas` para ver las libres.
  no-such-number: No hay línea {typed}. Escribe un número del `1` al `{last}`, o dos puntos como `a1-b1`.
  no-such-dot: No hay punto {typed}. Escribe dos puntos vecinos entre `a1` y `{last}`, como `a1-b1`.
  not-neighbours: 'Una línea une dos puntos vecinos, sin diagonales: `{|lines}`.'

guide:
  dots: 'Une dos puntos vecinos: `a1-b1`.'
  number: 'O escribe el número de la línea: `1`.'
  safe: Con `seguras` sabes qué líneas no regalan caja.
  close: Quien cierra una caja se la queda y vuelve a jugar.
  most: Gana quien tenga más cajas al final.

reasons:
  most-boxes: con más cajas
  equal-boxes: con las mismas cajas
