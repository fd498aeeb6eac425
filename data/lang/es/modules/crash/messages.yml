which-target: ¿Dónde te retiras? Un multiplicador, como `2`, o `manual`.
bad-target: La retirada automática va de 1,01 a {ceiling}, con dos decimales como mucho. Escribe un número, como `2` o `1,5`, o `manual`.

opened: El cohete despega en {time}. Ve escribiendo `retirar`, y pulsa Intro cuando quieras cobrar.
launched: '{bold:¡Despega!}'
height: '{bold:{multiplier}}'
prize: '{#prize}'
dud: '{bold bright-red:¡BUM!} El cohete estalla al despegar.'
crashed: '{bold bright-red:¡BUM!} El cohete estalla en {bold:{multiplier}}.'
called-off: Te retiras antes del despegue.
cashed-out: Te retiras en {bold:{multiplier}}
target: Retirada automática en {bold:{multiplier}}
ceiling: '{bold bright-yellow:¡El cohete llega al tope!} Te retiras en {bold:{multiplier}}.'
would-crash: '{told}; el cohete habría estallado en {multiplier}.'
would-last: '{told}; el cohete habría llegado al tope, {multiplier}.'

on-the-pad: El cohete aún no ha despegado.
flying: El cohete ha pasado de {multiplier}, que vale {#prize}.
will-cash-out: Retirada automática en {multiplier}, por {#prize}.

caption:
  worth: '{bold bright-green:{multiplier}} = {bold:{#prize}}'
  crashed: '{bright-red:Estalla en {multiplier}}'
  target: 'Automática: {multiplier} = {#prize}'

guide:
  climb: El multiplicador sube hasta que el cohete estalla.
  cash-out: Escribe `retirar` antes, o lo pierdes todo.
  target: 'Con `crash 100 2` te retiras automáticamente en ×2.'
  pays: 'Cobras el multiplicador de ese instante. Llega a:'
  chance: '{multiplier}, el {#chance}%.'

reasons:
  crashed: al estallar el cohete
  cashed-out: al retirarte a tiempo
  called-off: al retirarte antes del despegue
  target: con la retirada automática
  ceiling: al llegar al tope
