currencies:
  oro: oro
  gemas: { one: gema, other: gemas }
sums:
  any: '{#count} {currency}'
  oro: '{#count} de {currency}'
balance: Tienes {sums}.
balance-of: '{name} tiene {sums}.'
only-own: Solo puedes ver tu propio dinero. Escribe la orden sin nada detrás.
refunded-meanwhile: La mesa {id} se cerró al reiniciarse el servidor, y recuperaste tu apuesta de {sum}.
unknown-currency: No conozco esa moneda. Escribe {|names}.
currency-forbidden: No tienes permiso para usar {currency}. Elige otra moneda.
not-enough: Hacen falta {needed} y tienes {held}. Prueba con una cantidad menor.
too-poor: Hacen falta {needed} y tienes {held}. Prueba con una cantidad menor, o pide tu `paga`.
pay:
  oneself: Ese es tu nombre. Escribe el de la persona a quien pagas.
  nothing: La cantidad tiene que ser mayor que cero. Escribe otra.
  too-new: Un personaje recién creado aún no puede pagar ni dar nada. Podrás dentro de {wait}.
  done: Pagas {sum} a {name}.
  received: '{name} te paga {sum}.'
allowance:
  paid: Cobras una paga de {sum}.
  not-poor: La paga es para quien tiene menos de {#most}. Escribe `saldo` para ver cuánto tienes.
  too-soon: Ya has cobrado tu paga. Podrás pedir otra dentro de {wait}.
columns:
  when: Cuándo
  amount: Cantidad
  reason: Motivo
in: '{green:+{sum}}'
out: '{red:-{sum}}'
no-movements: Aún no hay movimientos.
reasons:
  event: premio del evento {reference}
  start: bolsa inicial
  allowance: paga
  payment: pago {reference}
  staff: ajuste de {reference}
  gift: regalo {reference}
  spin: tirada en la máquina {reference}
  spin-prize: premio de la máquina {reference}
  jackpot: bote de la máquina {reference}
  stake: apuesta en la partida {reference}
  refund: devolución de la partida {reference}
  prize: premio de la partida {reference}
  erasure: personaje borrado
  task: misión {reference}
  shop: 'tienda: {reference}'
  lifted: fichas recogidas en la tirada {reference}
  correction: corrección del torneo {reference}
staff:
  not-enough: '{name} solo tiene {sum}. Escribe una cantidad menor, o `todo`.'
  give:
    done: Das {sum} a {name}.
    told: '{by} te da {sum}.'
  take:
    done: Quitas {sum} a {name}.
    told: '{by} te quita {sum}.'
topic:
  title: Dinero
  text: >-
    Es dinero de juego: no se compra ni se cambia por nada real. Una cantidad se escribe `1500`, `1.500`, `1,5k`, `2m` o `todo`.
help:
  saldo:
    usage: saldo [nombre]
    summary: Dice cuánto dinero tienes. El de otro personaje solo lo ve la administración.
    example: saldo
  pagar:
    usage: pagar <nombre> <cantidad> [moneda]
    summary: Da dinero a otro personaje.
    example: pagar Ana 100
  paga:
    usage: paga
    summary: Si te queda poco, te repone la bolsa una vez al día.
    example: paga
  movimientos:
    usage: movimientos [nombre]
    summary: Muestra lo último que has cobrado y pagado.
    example: movimientos
  economia:
    usage: economia dar|quitar <nombre> <cantidad> [moneda]
    summary: Da o quita dinero a un personaje.
    example: economia dar Ana 5 gemas
  auditar:
    usage: auditar
    summary: Comprueba que las cuentas cuadran y que toda apuesta retenida está en juego.
    example: auditar
which-currency: ¿Con qué moneda?
audit:
  passed: Las cuentas cuadran, y toda apuesta retenida está en juego.
  failed: "Las cuentas no cuadran:\n{problems}"
