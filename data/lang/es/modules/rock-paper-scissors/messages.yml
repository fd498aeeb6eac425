hand: { rock: piedra, paper: papel, scissors: tijera }
choose: ¿Sacas `piedra`, `papel` o `tijera`?
has-chosen:
  you: Has elegido {bold:{hand}} en secreto.
  they: '{name} ya ha elegido.'
has-not-chosen:
  you: Aún no has elegido.
  they: '{name} aún no ha elegido.'
count: '{yellow:Piedra, papel o tijera... ¡un, dos, tres!}'
shows:
  you: 'Sacas {bold:{hand}} y {rival} saca {bold:{other}}: {why}.'
  they: '{name} saca {bold:{hand}} y {rival} saca {bold:{other}}: {why}.'
alike: Las dos manos sacan {bold:{hand}}.
beats:
  rock: la piedra rompe la tijera
  paper: el papel envuelve la piedra
  scissors: la tijera corta el papel
chosen: Ya has elegido y no se puede cambiar. Espera a que se vean las manos.

caption:
  choosing: '{faint:eligiendo}'
  ready: ya ha elegido
  hand: '{hand}'
  winning: '{bold green:> {hand} <}'

guide:
  move: Escribe `piedra`, `papel` o `tijera`; o bien `1`, `2` o `3`.
  secret: Nadie ve tu mano hasta que están las dos.
  order: Piedra gana a tijera, tijera a papel y papel a piedra.
