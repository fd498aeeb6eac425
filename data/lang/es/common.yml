value: '{value}'
all-of: '{items}'
one-of: '{|items}'
field: '{label}: {value}'
record: '{,fields}.'
'yes': sí
'no': 'no'
days: { one: '{count} día', other: '{count} días' }
hours: { one: '{count} hora', other: '{count} horas' }
minutes: { one: '{count} minuto', other: '{count} minutos' }
seconds: { one: '{count} segundo', other: '{count} segundos' }
reasons:
  forfeit: por abandono
  agreed: de mutuo acuerdo
  cap: al agotarse el tiempo
