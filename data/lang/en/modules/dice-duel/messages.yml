opens:
  you: 'You open: type `roll`.'
  they: '{name} opens.'
throws:
  you: You shake the cup and throw...
  they: '{name} shakes the cup and throws...'
first-die:
  open: '  A {bold:{die}}... and the other is still rolling.'
  enough: '  A {bold:{die}}... and that is already enough!'
  needs: '  A {bold:{die}}... it takes a {needed} or more to win.'
  needs-six: '  A {bold:{die}}... only a 6 wins.'
  six-ties: '  A {bold:{die}}... only a 6 saves a tie.'
  short: '  A {bold:{die}}... not even a 6 will do.'
rolls:
  you: 'You roll {dice}: {bold:{total}} in all.'
  they: '{name} rolls {dice}: {bold:{total}} in all.'
has-not-rolled:
  you: You have no roll yet in this round.
  they: '{name} has no roll yet in this round.'
still-rolling: The dice are still rolling. Wait for them to stop.

caption:
  total: Total {bold:{total}}
  winning: '{bold green:Total {total}, wins!}'

guide:
  move: Type `roll`, or just `t`, to throw your two dice.
  order: Whoever closed a round opens the next.
  higher: The higher total takes the round; a tie is rolled again.
