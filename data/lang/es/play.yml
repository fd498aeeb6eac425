# The full-screen client, `palenque play`, which reads the shipped file and no override.
title: '{bold:PALENQUE}'
log: Mensajes
more: más ›
your-turn: Tu turno {time}
their-turn: Turno de {name} {time}
vitals: 'Pvs {bold:{hp}}/{maxhp} · Pes {mp}/{maxmp}'
money: '{currency} {bold bright-yellow:{#amount}}'
keys: Tab completa · RePág/AvPág desplazan · Ctrl-C sale
scrolled: '{bold yellow:Hay más abajo: AvPág, o Esc para ir al final}'
guide: 'Reglas: `guia`'
put-away: Esc quita el tablero
offline: '{bold red:Sin conexión} > '
retrying: '{bold yellow:Se ha perdido la conexión. Reconectando…}'
waiting: '{bold yellow:El servidor ha cerrado la conexión. Pulsa Intro para volver a entrar.}'
not-sent: '{yellow:No hay conexión, así que no se ha enviado. La flecha arriba recupera la línea.}'
rows-hidden: '↕ {rows} filas más (rueda)'
too-narrow: '→ Ensancha la ventana'
closing: Cierra en {time}
