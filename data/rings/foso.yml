# A pit of one room: nowhere to run. The keys are explained in arena.yml.
rooms:
  fondo: { column: 0, row: 0 }
