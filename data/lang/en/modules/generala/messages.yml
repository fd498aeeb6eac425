rows:
  {
    unos: ones,
    doses: twos,
    treses: threes,
    cuatros: fours,
    cincos: fives,
    seises: sixes,
    escalera: straight,
    full: full house,
    poker: poker,
    generala: generala,
    doble: double,
  }
total: '{bold:total}'
row-points: '{row} {points}'
round: Round {round} of {rounds}.
caption:
  round: Round {round} of {rounds}
  rolled: Round {round} of {rounds}, roll {roll} of {rolls}

rolls:
  you: 'Roll {roll} of {rolls}: you get {bold:{dice}}.'
  they: 'Roll {roll} of {rolls}: {name} gets {bold:{dice}}.'
keeps:
  you: 'Roll {roll} of {rolls}: you keep {kept}, get {fresh}; you have {bold:{dice}}.'
  they: 'Roll {roll} of {rolls}: {name} keeps {kept}, gets {fresh}; has {bold:{dice}}.'
scores:
  you: You score {bold:{points} in {row}}, for a total of {total}.
  they: '{name} scores {bold:{points} in {row}}, for a total of {total}.'
crosses-out:
  you: You cross out {bold:{row}} and stay on {total}.
  they: '{name} crosses out {bold:{row}} and stays on {total}.'
served:
  you: '{bold bright-yellow:Generala!} You roll five alike at the first try.'
  they: '{bold bright-yellow:Generala!} {name} rolls five alike at the first try.'
left:
  you: You leave the match.
  they: '{name} leaves the match.'
holds:
  you: You have {dice}, on roll {roll} of {rolls}.
  they: '{name} has {dice}, on roll {roll} of {rolls}.'
not-rolled:
  you: You have not rolled yet.
  they: '{name} has not rolled yet.'
sheet:
  you: 'Your sheet: {,filled}.'
  they: "{name}'s sheet: {,filled}."
blank-sheet:
  you: Your sheet is blank.
  they: "{name}'s sheet is blank."
free-rows: 'Free rows: {free}.'
totals: 'Points: {,totals}.'

next:
  roll: Type `roll`.
  offers: 'You can score: {,offers}.'
  score: 'No rolls are left: choose a row, as in `score {row}`.'
  cross-out: 'No row scores. Type `scratch` and one of these: {|free}.'
choice:
  which: What do you want to do?
  keep: Keep {dice} and roll the rest
  score:
    one: 'Score {row}: {count} point'
    other: 'Score {row}: {count} points'

roll-first: You have not rolled yet. Type `roll`.
no-rolls-left: You have rolled three times. Type `score` and a row, or just `score` to see them.
no-such-dice: 'You do not have {named}: your dice are {dice}. Name them by their face, not their place.'
keeps-all: Keeping all five leaves nothing to roll. Type `score` and a row.
which-dice: Which dice do you keep? Type their faces, as in `keep 5 5`, or `roll all`.
which-row: 'Which row? Type `score` and one of these: {|free}.'
row-taken: 'You have already used the {row} row. Type `score` and one of these: {|free}.'
would-cross-out: These dice score nothing in {row}. To take a zero, type `scratch {row}`.
whose-sheet: 'Whose? Type `scoresheet` and a name: {|names}.'

guide:
  roll: Type `roll`. You have three rolls.
  keep: '`keep 5 5 6`, or `556`, holds those faces and rolls the rest.'
  score: 'End with `score` and a row: `score 5`, `score full`.'
  total: The highest total after 11 rounds wins.
  games: Straight {escalera}, full house {full} and poker {poker}, with {served} more on the first roll. Generala {generala}; a second, {doble}.
  served: Five alike on the first roll win at once.

reasons:
  total: on points
  served: with a generala on the first roll
