lit:
  you: '{bold bright-red:¡Se enciende una bomba y te cae a ti!}'
  they: Se enciende una bomba y le cae a {bold:{name}}.
throws:
  you: Lanzas la bomba a {target}.
  they: '{name} lanza la bomba a {target}.'
  at-you: '{bold bright-red:¡Tuya!} {name} te lanza la bomba.'
dropped:
  you: '{bold bright-red:¡Tuya!} La bomba rueda hasta ti.'
  they: La bomba rueda hasta {name}.
blown:
  you: '{bold bright-red:¡BUM!} Te explota la bomba y quedas fuera.'
  they: '{bold bright-red:¡BUM!} A {name} le explota la bomba y queda fuera.'
tick:
  slow: '  {faint:tic... tac...}'
  steady: '  tic, tac, tic, tac'
  fast: '  {yellow:tic-tac, tic-tac, tic-tac}'
  frantic: '  {bold red:¡TICTACTICTACTICTACTICTAC!}'
pace:
  slow: Tictac lento.
  steady: Tictac ligero.
  fast: Tictac rápido.
  frantic: ¡Tictac frenético!

holds:
  you: Tienes la bomba.
  they: '{name} tiene la bomba.'
unlit: No hay ninguna bomba encendida.
still-in: { one: 'Sigue en pie {names}.', other: 'Siguen en pie {names}.' }
out: { one: 'Ha caído {names}.', other: 'Han caído {names}.' }
beside: A tu izquierda, {left}; a tu derecha, {right}.
not-thrown: Nadie ha lanzado esta bomba.

no-bomb: Ahora no hay bomba. Espera a que se encienda otra.
not-holding: No tienes la bomba. Espera a que te la lancen.
in-the-air: La bomba aún va por el aire. Lánzala cuando leas «Te toca».
yourself: La bomba ya la tienes tú. Escribe `izquierda` o `derecha`.
already-out: Esa persona ya está fuera. Escribe `izquierda` o `derecha`.
no-such-player: No queda ningún rival con ese nombre. Escribe `lanzar` y `{|names}`.
at-whom: ¿A quién? Escribe `lanzar` y `{|names}`.

caption:
  burning: '{bold:Bomba {bombs}}'
  blown: '{bold bright-red:¡BUM!}'
  left: '{faint:(izq.)}'
  right: '{faint:(der.)}'

guide:
  move: Escribe `lanzar` y un nombre, `izquierda` o `derecha`; bastan `i` y `d`.
  hurry: Si tardas, sale volando al azar.
  survive: Si te explota, quedas fuera. Gana quien quede en pie.
  fuse: El tictac se acelera, pero no dice cuánta mecha queda.

reasons:
  last-standing: al quedar en pie
