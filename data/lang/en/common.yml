value: '{value}'
all-of: '{items}'
one-of: '{|items}'
field: '{label}: {value}'
record: '{,fields}.'
'yes': 'yes'
'no': 'no'
days: { one: '{count} day', other: '{count} days' }
hours: { one: '{count} hour', other: '{count} hours' }
minutes: { one: '{count} minute', other: '{count} minutes' }
seconds: { one: '{count} second', other: '{count} seconds' }
reasons:
  forfeit: by forfeit
  agreed: by agreement
  cap: as time ran out
