starts:
  you: You start, with {dots} dots a side.
  they: '{name} starts, with {dots} dots a side.'
draws:
  you: You draw {bold:{line}}.
  they: '{name} draws {bold:{line}}.'
closes:
  you: 'You draw {bold:{line}} and close {boxes}, for {total} in all.'
  they: '{name} draws {bold:{line}} and closes {boxes}, for {total} in all.'
boxes: { one: 'box {names}', other: 'boxes {names}' }
closing: '`{|lines}` closes a box.'
safe: 'These give no box away: `{lines}`.'
none-safe: No safe line is left.

box-names: Each box is named after its top left dot.
owned:
  you: your box
  they: "{name}'s box"
lined: { one: '{sides} line', other: '{sides} lines' }
sides: { top: top, bottom: bottom, left: left, right: right }
has:
  you: { one: 'You have {count} box.', other: 'You have {count} boxes.' }
  they: { one: '{name} has {count} box.', other: '{name} has {count} boxes.' }
legend: { one: '{name}: {count} box', other: '{name}: {count} boxes' }

from:
  lines: 'From {dot}: `{|lines}`.'
  none: No free line is left at {dot}.

refused:
  drawn: Line {line} is already drawn. Type `moves` to see the free ones.
  no-such-number: There is no line {typed}. Type a number from `1` to `{last}`, or two dots such as `a1-b1`.
  no-such-dot: There is no dot {typed}. Type two neighbouring dots from `a1` to `{last}`, such as `a1-b1`.
  not-neighbours: 'A line joins two neighbouring dots, never diagonally: `{|lines}`.'

guide:
  dots: 'Join two neighbouring dots: `a1-b1`.'
  number: "Or type the line's number: `1`."
  safe: Type `safe` for the lines that give no box away.
  close: Whoever closes a box keeps it and plays again.
  most: The most boxes at the end wins.

reasons:
  most-boxes: with more boxes
  equal-boxes: with as many boxes each
