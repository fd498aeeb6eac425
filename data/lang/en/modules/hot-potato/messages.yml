lit:
  you: '{bold bright-red:A bomb is lit, and it lands on you!}'
  they: A bomb is lit, and it lands on {bold:{name}}.
throws:
  you: You throw the bomb to {target}.
  they: '{name} throws the bomb to {target}.'
  at-you: '{bold bright-red:Yours!} {name} throws you the bomb.'
dropped:
  you: '{bold bright-red:Yours!} The bomb rolls over to you.'
  they: The bomb rolls over to {name}.
blown:
  you: '{bold bright-red:BOOM!} The bomb blows up on you, and you are out.'
  they: '{bold bright-red:BOOM!} The bomb blows up on {name}, who is out.'
tick:
  slow: '  {faint:tick... tock...}'
  steady: '  tick, tock, tick, tock'
  fast: '  {yellow:tick-tock, tick-tock, tick-tock}'
  frantic: '  {bold red:TICKTOCKTICKTOCKTICKTOCKTICKTOCK!}'
pace:
  slow: Slow ticking.
  steady: Brisk ticking.
  fast: Fast ticking.
  frantic: Frantic ticking!

holds:
  you: You have the bomb.
  they: '{name} has the bomb.'
unlit: No bomb is lit.
still-in: { one: '{names} is still standing.', other: '{names} are still standing.' }
out: { one: '{names} is out.', other: '{names} are out.' }
beside: On your left, {left}; on your right, {right}.
not-thrown: Nobody has thrown this bomb.

no-bomb: There is no bomb now. Wait for the next to be lit.
not-holding: You do not have the bomb. Wait until it is thrown to you.
in-the-air: The bomb is still in the air. Throw it when you read that it is your turn.
yourself: You already have the bomb. Type `left` or `right`.
already-out: That player is out. Type `left` or `right`.
no-such-player: No rival of that name is left. Type `throw` and `{|names}`.
at-whom: To whom? Type `throw` and `{|names}`.

caption:
  burning: '{bold:Bomb {bombs}}'
  blown: '{bold bright-red:BOOM!}'
  left: '{faint:(left)}'
  right: '{faint:(right)}'

guide:
  move: Type `throw` and a name, `left` or `right`.
  hurry: Hold it too long and it flies at random.
  survive: If it blows up on you, you are out. The last one standing wins.
  fuse: The ticking quickens, but does not tell how much fuse is left.

reasons:
  last-standing: as the last one standing
