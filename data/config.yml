# The shipped defaults. To change one, write that key alone in config.yml in the server's home, and
# type `recargar`. Durations are written 1500ms, 20s, 5m or 1h30m.

# The language of players who have not chosen one: es or en.
language: es

# The time zone of all that is daily, of the console, and of players who have not chosen one with
# `ajustes zona`.
timezone: Europe/Madrid

# Packages installed in the home that bring games, such as [palenque-nim]. Read only at the start.
games: []

clock:
  # Every duration of play is this many times shorter. For bots and benchmarks.
  speed: 1

accounts:
  # log2 of scrypt's N for new passwords, with r = 8. From 13 to 17, p is the one that OWASP lists
  # for that N: 3 for 15. Each hash keeps the cost it was made with.
  scrypt-cost: 15
  # Letters in a name.
  name-length: { least: 3, most: 16 }
  # Characters in a password.
  password-length: { least: 8, most: 128 }
  # How long the token of a login lets its client come back without the password.
  token-lifetime: 720h
  # How long after `borrar personaje` a character is erased, unless it logs in again.
  erasure-wait: 168h
  # Names that no new character may take, besides ranks, commands and the words that commands take.
  reserved-names:
    [
      admin,
      administracion,
      administrador,
      administradora,
      administrator,
      ayuda,
      back,
      banca,
      bank,
      cancel,
      cancelar,
      casa,
      charset,
      color,
      colour,
      conectar,
      connect,
      consola,
      console,
      crear,
      create,
      croupier,
      crupier,
      dealer,
      desconectar,
      disconnect,
      everyone,
      gamemaster,
      help,
      house,
      idioma,
      immortal,
      inmortal,
      language,
      lector,
      mod,
      moderador,
      moderadora,
      moderator,
      nadie,
      nobody,
      operador,
      operator,
      palenque,
      quit,
      reader,
      recover,
      recuperar,
      root,
      salir,
      server,
      servidor,
      sistema,
      soporte,
      staff,
      support,
      sysop,
      system,
      todos,
      volver,
    ]

log:
  # The most lines of one kind about one character, such as its logins or its matches.
  repeats: { count: 30, per: 1m }

limits:
  # Addresses or networks (10.0.0.0/8) exempt from the per-address and rate limits.
  trusted: []
  # The longest line that a client may send.
  line-bytes: 4096
  # The longest telnet subnegotiation, such as a GMCP message.
  subnegotiation-bytes: 8192
  # Commands that run at once before the rate applies.
  command-burst: 100
  # The rate after the burst.
  commands-per-second: 20
  # Commands kept waiting. Those beyond it are dropped.
  commands-waiting: 200
  # The server's time that a link may spend on commands. Moves are free. Past it, its commands wait.
  command-time:
    # What it may spend at once.
    burst: 15ms
    # What it earns back for each second without a command under way.
    per-second: 3ms
    # What all the links that are past it share each second, after one more burst.
    shared-per-second: 3ms
  # Output that a client may leave unread before its link is dropped.
  unread-output-bytes: 262144
  # Open connections in all.
  connections: 12000
  # Open connections from one address.
  connections-per-address: 20
  # The time allowed at each login question.
  login-time: 2m
  # Wrong passwords from one address.
  wrong-passwords: { count: 5, per: 5m }
  # New characters from one address.
  new-characters: { count: 10, per: 1h }
  # Passwords being hashed. Those of one address go one at a time.
  hashes:
    # How many run together, if the machine has a core for each and one more for the game.
    at-once: 3
    # The memory that they share. One that needs more runs alone.
    memory-bytes: 134217728
    # How many may wait. Past it, the address with the most loses its newest.
    waiting: 500
  # Characters in a line of chat.
  chat-length: 500
  # What one player may make others read, of each kind: a channel's lines, invitations, notices.
  chat-lines: { count: 5, per: 5s }
  # Aliases that a character may keep.
  aliases: 50
  # Characters in an alias's name.
  alias-name-length: 20
  # Characters in the line that an alias stands for.
  alias-length: 500
  # How deep aliases may name other aliases.
  alias-depth: 5
  # Names that a character may ignore.
  ignored: 100

telnet:
  # Offers MCCP2 to new connections. It saves bandwidth, and costs CPU on every write.
  compression: false
  # The time allowed for a TLS handshake.
  handshake-time: 10s
  # What MUD listings are told by MSSP. Add any other variable, such as CONTACT or WEBSITE.
  mssp:
    # The name of this server.
    NAME: Palenque
    # Its main language, in English.
    LANGUAGE: Spanish

sounds:
  # The web folder with sounds of your own, which each game's `sounds` can name.
  url: ''
  # Where clients fetch the shipped sounds, if they cannot reach /sounds/ on --web-port directly.
  cues-url: ''

# The browser page, on --web-port.
web:
  # Sites, besides the server's own address, whose pages may connect: https://mud.example.org.
  origins: []
  # Addresses or networks of reverse proxies. Their X-Forwarded-For gives the player's address.
  proxies: [127.0.0.0/8, '::1']
  # The time between pings, which keep a proxy from dropping a silent link.
  ping-every: 25s

economy:
  # The currency meant when none is named.
  default-currency: oro
  # By id. Each may have:
  #   name          A text, or {es, en}. The shipped ones are in the language files.
  #   start         What each character is given once.
  #   only-if-held  Whether it is offered for a stake only to those who have some.
  #   permission    What a player needs in order to stake it or pay with it.
  currencies:
    oro: { start: 1000 }
    gemas: { only-if-held: true }
  # `paga` tops a wallet of the default currency up to this much, this often.
  allowance: { up-to: 200, every: 24h }
  # A character younger than this cannot pay, give, or stake against another from its address. It
  # does not apply to loopback or trusted addresses.
  pay-after: 1h
  # The rows of `movimientos`.
  movements: 20

wager:
  # The smallest stake. At a table, 0 is a friendly game.
  minimum: 10
  # The share of a table's pot that is not paid out, rounded down.
  fee-percent: 5
  # The largest stake in a casino round.
  maximum: 1000000
  # The least time between one player's casino bets.
  cooldown: 1s
  # A climb, as in mines, is cashed out before a step that would pay more than this many stakes.
  max-multiplier: 100000

# What a player may do during a casino round.
arena:
  # Whether they cannot walk away. Otherwise walking off settles the round.
  freeze: true
  # The commands that work besides the game's own and those of any match, by any of their names.
  allowed-commands: [msg, r, tell, ayuda, mirar, saldo]

# The offer of another casino round.
again:
  # Without it, the player leaves the booth when the round ends.
  enabled: true
  # From the verdict to the offer.
  delay: 1500ms
  # How long the offer stands. With a screen reader, matches.slow-factor times as long.
  timeout: 15s

# How the private booth of a casino round is described: a text, or one for each language.
booth:
  es: Una cortina de terciopelo te aparta del ruido. Solo quedan la mesa y sus luces.
  en: A velvet curtain shuts out the noise. Only the table and its lights remain.

# Casino tables where one throw serves everyone. Each chip is within wager.minimum and maximum.
shared-tables:
  # The chips that are offered to press, in minimum stakes. Any amount can be typed.
  chips: [1, 5, 10]
  # The chips that one player can lay on a throw.
  most-chips: 20
  # The seats of one throw.
  most-seats: 1000
  # With more people seated, each is told only of their own chips as they are laid.
  crowd: 12
  # From the first chip to the earliest throw, while someone seated has no chips.
  least-time: 8s
  # From the first chip to the throw, unless everyone is ready sooner.
  betting-time: 20s
  # The same, once someone with a screen reader has sat down.
  reader-time: 60s
  # How long a table waits for a first chip before everyone gets up.
  idle-time: 5m
  # The pause between the steps that lead to the result.
  suspense: 1s
  # From the payment to the next throw.
  pause: 4s
  # How many past results a table shows, up to 10.
  history: 10

croupier:
  # Where `hablar crupier` works.
  room: casino

matches:
  # How long before a turn runs out its player is warned.
  warning: 5s
  # Turns missed in a row after which a player counts as absent.
  misses: 3
  # An absent player's turn time, until they type anything.
  absent-turn-time: 3s
  # How many times longer turns are when someone at the table uses a screen reader.
  slow-factor: 3
  # The longest that a bot seems to think before it moves.
  bot-delay: 1s
  # After a restart, the longest that a match or a gauntlet waits for its players to log in.
  resume-wait: 2m
  # The moves before a declined draw or takeback may be asked for again.
  draw-offer-gap: 10
  # The most takebacks in one match.
  takebacks: 50
  # With less than this on its game clock, a bot moves at once, and as the easy one would.
  bot-reserve: 5s
  # With more bots than this waiting to search, they share the effort of so many.
  bot-queue: 4

# `buscar`.
bot-accounts:
  # The most keys that `llave crear` gives one account, how long each lasts, and its longest name.
  keys: 5
  key-lifetime: 8760h
  key-name-length: 24

seeks:
  # How far apart in rating two seekers may be at first, and how that grows as either waits.
  gap: 100
  widening: { by: 50, every: 5s }
  # After this wait, any rating will do.
  anyone-after: 60s
  # How long a seeker at a bot game or the casino has to accept.
  accept-time: 30s
  # A seek ends by itself after this long.
  lasts: 10m
  # How many of the nearest in rating are considered at each try.
  candidates: 50
  # The seeks on a page of `buscar`.
  rows: 20
  # The fight that feeds `ranking duelos`: its type, and modifiers as `mod=` takes them.
  duel: { type: versus, modifiers: [nivel100] }

tables:
  # From a table filling to its match. Whoever leaves in this time gets their stake back.
  countdown: 3s
  # How long an invitation lasts.
  invitation: 60s
  # How long an open table waits to be filled.
  open-for: 10m
  # The bots' level when none is named: facil, normal or dificil.
  bot-level: normal
  # The rows of `historial`, and of a page of `mesas`.
  rows: 100
  # The most inputs that `repeticion` steps through.
  longest-replay: 4000
  # The tables that stand in rooms. Once staff use `mesa`, the home's world_tables.json has them.
  standing:
    - { name: ajedrez, game: chess, room: taberna }
    - { name: damas, game: checkers, room: taberna }
    - { name: cuatroenraya, game: four-in-a-row, room: taberna }
    - { name: ludo, game: ludo, room: taberna }

# A fighter earns a point for each pv of damage dealt.
experience:
  # The points from level 1 to level 2.
  first-level: 190
  # How many more each later level takes than the one before.
  each-level: 90
  # The most that a character earns in a day.
  daily-cap: 8000
  # Fighting bots raises a character to this level, and no further.
  bots-up-to-level: 20

rankings:
  # A scored challenge's points by place. The last is for every place after it.
  points: [10, 6, 4, 1]
  # Glicko-2's limit on how fast volatility changes.
  tau: 0.5
  # How unsure a rating is.
  deviation:
    least: 45
    # From here up a rating is shown with `?`, after the settled ones.
    provisional: 110
    # A year without a match adds its square to the deviation's, which takes 60 to 110.
    yearly-drift: 92.2
  # The places that `ranking` lists.
  rows: 15
  # The banners that `mirar estandartes` lists.
  banners: 20
  # Someone who never moves earns nothing, unless their match was over for them sooner than this.
  time-to-act: 10s

# What earns no experience or rating at a table, besides rivals from the player's own address. A
# loss always counts. None of it applies to loopback or trusted addresses.
fair-play:
  # A match given up sooner than this.
  quick-forfeit: 20s
  # A pair's matches after this many in a day.
  pair-matches: 3
  # Matches with more players than this do not count as a pair's.
  largest-paired-match: 10

# Achievements, daily tasks and what the shop sells are in awards.yml.
awards:
  # What tasks pay and the shop charges.
  currency: gemas
  # How many of the tasks are drawn each day.
  tasks-a-day: 3
  # The entrance lines said at the start of one fight.
  most-entrances: 6

# Events are saved challenges with a prize. The ones that ship are in events.yml.
events:
  # The hall where `eventos iniciar` opens them. With '', nobody can.
  main-lobby: sala
  # How long a player waits between starting one event, or line, and the next.
  start-cooldown: 5m
  # After this long, whoever is ahead in each ring or at each table wins.
  time-cap: 10m
  # Someone who never moves gets nothing, unless their match was over for them sooner than this.
  time-to-act: 10s
  # What prizes are paid in.
  prize-currency: gemas

gauntlet:
  # What a stage gives each winner, and each of its other players.
  points-winner: 10
  points-participant: 2
  # How long each stage's lobby is open, and the pause before the next.
  lobby-seconds: 20
  between-stages-seconds: 8
  # Staff commands that the console runs for each champion, such as
  # 'economia dar %player% 50 gemas'. %player% and %series% each become one argument.
  champion-commands: []
  # The most stages in a saved series, and in a player's own line.
  most-stages: 50
  most-picks: 12

agenda:
  # How long before each run everybody is reminded of it.
  reminders: [15m, 1m]
  # A run that the server was down for is made if it starts again less than this late.
  latest: 10m
  # Nothing runs this soon after a start, so that players have time to come back.
  restart-wait: 30s
  # The least in `cada <time>`.
  shortest-period: 5m
  most-entries: 100

community:
  # A character's friends and requests sent. As many requests from others may wait.
  friends: 100
  # Characters in a letter, letters in a mailbox, and how many of them one sender may have written.
  mail: { length: 2000, mailbox: 100, from-one-sender: 20 }
  # Characters in an item, items kept before the oldest goes, and how many noticias shows at once.
  news: { length: 2000, kept: 100, shown: 5 }
  description-length: 300
  # Characters in a report, bug or idea, how many one player may have open, the lines of the reported
  # player that go with one, and how many denuncias shows at once.
  reports: { length: 1000, open: 10, quoted-lines: 10, shown: 20 }
  # Refused texts that are kept for each character.
  drafts: 5
  recent:
    # The lines that ultimos shows, and the most that it can be asked for.
    usual: 10
    most: 100
    # Each channel forgets its oldest line past this many, or when their listeners add up to more.
    channel-lines: 5000
    channel-listeners: 500000

tournaments:
  # From a pairing to its game, and then how long someone busy or away is waited for.
  round-pause: 15s
  check-in: 2m
  # Whoever misses this many games is withdrawn.
  absences: 2
  # One with no inicio is called off if it has not started by then. torneos lists an ended one as long.
  expiry: 1d
  # From the calendar opening one with no inicio to its start.
  calendar-sign-up: 15m
  # How far ahead inicio may be.
  furthest-start: 30d
  # An arena's duracion.
  arena: { usual: 30m, least: 1m, most: 12h }
  # What a result is worth in an arena, times multiplier after streak wins running.
  arena-points: { win: 2, draw: 1, streak: 2, multiplier: 2 }
  # How many more games a level tie gets in a knockout, before it goes to the higher seed.
  replays: 2
  # The most places: without tournaments.large, in a league or when filled with bots, and in any.
  # with-bots is what torneo rellenar reaches when plazas was not given.
  places: { anyone: 16, league: 64, most: 1024, with-bots: 8 }
  # The largest rondas, partidas and premio.
  most-rounds: 20
  most-games: 9
  largest-prize: 1000000
  # With this many open or running, only those with tournaments.large open another.
  most-at-once: 100
  # The percentages of the pot by place. With fewer players than shared-from, the winner takes all.
  shares: [60, 30, 10]
  shared-from: 6
  # Past this many sides, Palenque.Tournament carries only this many rows and the player's own, and
  # reaches those whom a change does not concern once in update-every.
  # It is also the size of a page of torneo <id>.
  rows: 32
  update-every: 5s
  # How many players of such a tournament are told, or games begun, before the server sees to others.
  steps-per-turn: 10

# Each permission, with the lowest rank that has it: jugador, admin-desafios, cdj or inmortal.
# Rings, types and modifiers may name new ones. One that is not listed here is for immortals.
permissions:
  # The omiqs desafio and subita.
  challenges.omiqs: admin-desafios
  # The omiqs satyr and castillos.
  challenges.grand-omiqs: cdj
  # The largest rings.
  challenges.large-rings: admin-desafios
  # Every modifier.
  challenges.all-modifiers: admin-desafios
  # Organising several challenges in one hall.
  challenges.several: admin-desafios
  # Dissolving another player's challenge, and removing a player from it.
  challenges.dissolve: admin-desafios
  # Organising a scored challenge.
  challenges.scored: inmortal
  # Running several tournaments, or one of more than tournaments.places.anyone.
  tournaments.large: admin-desafios
  # A tournament's premio.
  tournaments.prizes: inmortal
  # eventos iniciar and gauntlet linea
  events.start: admin-desafios
  # Starting events with no wait between them.
  events.cooldown.bypass: inmortal
  # eventsadmin
  events.admin: inmortal
  # agenda crear and agenda quitar
  agenda.edit: admin-desafios
  # exportar
  matches.export: jugador
  # Exporting another's match of a game with cards that are never shown.
  staff.records: admin-desafios
  # anular
  staff.annul: admin-desafios
  # temporada cerrar
  seasons.close: inmortal
  # noticias publicar and noticias quitar
  news.edit: cdj
  # denuncias
  staff.reports: cdj
  # anunciar
  staff.announce: cdj
  # silenciar
  staff.silence: cdj
  # expulsar
  staff.kick: cdj
  # The staff channel.
  staff.channel: admin-desafios
  # sanciones and nota
  staff.sanctions: cdj
  # traer
  staff.summon: cdj
  # renombrar
  staff.rename: inmortal
  # Seeing addresses in ficha and sanciones.
  staff.addresses: inmortal
  # banear and desbanear
  staff.ban: inmortal
  # reclave
  staff.reset-password: inmortal
  # rango
  staff.rank: inmortal
  # permiso
  staff.permissions: inmortal
  # nivel
  staff.level: inmortal
  # economia and objeto
  staff.economy: inmortal
  # auditar
  staff.audit: inmortal
  # mesa colocar, quitar and lista
  staff.tables: inmortal
  # casinoadmin
  staff.casino: inmortal
  # recargar
  staff.reload: inmortal
  # apagar
  staff.shutdown: inmortal
