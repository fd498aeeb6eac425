hand: { rock: rock, paper: paper, scissors: scissors }
choose: Will it be `rock`, `paper` or `scissors`?
has-chosen:
  you: You have chosen {bold:{hand}}, in secret.
  they: '{name} has chosen.'
has-not-chosen:
  you: You have not chosen yet.
  they: '{name} has not chosen yet.'
count: '{yellow:Rock, paper, scissors... shoot!}'
shows:
  you: 'You show {bold:{hand}} and {rival} shows {bold:{other}}: {why}.'
  they: '{name} shows {bold:{hand}} and {rival} shows {bold:{other}}: {why}.'
alike: Both hands show {bold:{hand}}.
beats:
  rock: rock breaks scissors
  paper: paper wraps rock
  scissors: scissors cut paper
chosen: You have chosen, and cannot change it. Wait for the hands to show.

caption:
  choosing: '{faint:choosing}'
  ready: has chosen
  hand: '{hand}'
  winning: '{bold green:> {hand} <}'

guide:
  move: Type `rock`, `paper` or `scissors`; or else `1`, `2` or `3`.
  secret: Nobody sees your hand until both are in.
  order: Rock beats scissors, scissors beat paper and paper beats rock.
