currencies:
  oro: gold
  gemas: { one: gem, other: gems }
sums:
  any: '{#count} {currency}'
  oro: '{#count} {currency}'
balance: You have {sums}.
balance-of: '{name} has {sums}.'
only-own: You can see only your own money. Type the command with nothing after it.
refunded-meanwhile: Table {id} was closed when the server restarted, and you got back your stake of {sum}.
unknown-currency: There is no such currency. Type {|names}.
currency-forbidden: You have no permission to use {currency}. Choose another currency.
not-enough: That takes {needed} and you have {held}. Try a smaller amount.
too-poor: That takes {needed} and you have {held}. Try a smaller amount, or ask for your `allowance`.
pay:
  oneself: You cannot pay yourself. Type someone else's name.
  nothing: The amount must be more than zero. Type another.
  too-new: A new character cannot pay or give anything yet. You can in {wait}.
  done: You pay {sum} to {name}.
  received: '{name} pays you {sum}.'
allowance:
  paid: You collect an allowance of {sum}.
  not-poor: The allowance is for those with less than {#most}. Type `balance` to see what you have.
  too-soon: You have already had your allowance. You can ask again in {wait}.
columns:
  when: When
  amount: Amount
  reason: Reason
in: '{green:+{sum}}'
out: '{red:-{sum}}'
no-movements: There are no movements yet.
reasons:
  event: prize of the event {reference}
  start: starting purse
  allowance: allowance
  payment: payment {reference}
  staff: adjustment by {reference}
  gift: gift {reference}
  spin: spin of the machine {reference}
  spin-prize: prize from the machine {reference}
  jackpot: pot of the machine {reference}
  stake: stake in match {reference}
  refund: refund from match {reference}
  prize: prize from match {reference}
  erasure: character erased
  task: task {reference}
  shop: 'shop: {reference}'
  lifted: chips taken back in throw {reference}
  correction: correction of tournament {reference}
staff:
  not-enough: '{name} has only {sum}. Type a smaller amount, or `all`.'
  give:
    done: You give {sum} to {name}.
    told: '{by} gives you {sum}.'
  take:
    done: You take {sum} from {name}.
    told: '{by} takes {sum} from you.'
topic:
  title: Money
  text: >-
    It is play money: it cannot be bought, or exchanged for anything real. An amount is typed `1500`, `1,500`, `1.5k`, `2m` or `all`.
help:
  saldo:
    usage: balance [name]
    summary: Says how much money you have. Only staff see another character's.
    example: balance
  pagar:
    usage: pay <name> <amount> [currency]
    summary: Gives money to another character.
    example: pay Ana 100
  paga:
    usage: allowance
    summary: Tops up your purse once a day, if you have little left.
    example: allowance
  movimientos:
    usage: statement [name]
    summary: Shows what you last received and paid.
    example: statement
  economia:
    usage: economy give|take <name> <amount> [currency]
    summary: Gives money to a character, or takes it away.
    example: economy give Ana 5 gems
  auditar:
    usage: audit
    summary: Checks that the ledger balances and that every stake held is in play.
    example: audit
which-currency: Which currency?
audit:
  passed: The ledger balances, and every stake held is in play.
  failed: 'The ledger does not balance:

    {problems}'
