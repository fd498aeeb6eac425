title: '{bold:Ranking: {title}}'
columns:
  place: Place
  name: Name
  points: Points
  rating: Rating
  wins: Wins
  draws: Draws
  losses: Losses
below: over {place}
empty: Nobody is on that ranking yet.
more: For a type of challenge or a game, type for example `ranking versus`.
unknown: There is no ranking of that name. Type `ranking` and a type of challenge or a game.
did-you-mean: There is no ranking of that name. Did you mean `ranking {name}`?
you-score:
  one: '{bold:Place {place}:} you earn {count} point, for {#total} in all. Your rating is {rating} ({change}).'
  other: '{bold:Place {place}:} you earn {count} points, for {#total} in all. Your rating is {rating} ({change}).'
scores:
  one: 'Place {place}: {name}, {count} point, rating {rating} ({change}).'
  other: 'Place {place}: {name}, {count} points, rating {rating} ({change}).'
your-rating: Your rating in this game is {rating} ({change}).
not-rated: 'This match does not count for the ranking: {reasons}.'
partly-rated: 'Some rival does not count for the ranking: {reasons}.'
fair-play:
  same-address: you play from the same address
  given-up: someone gave up at the very start
  too-often:
    one: you have already met {count} time today
    other: you have already met {count} times today
help:
  usage: ranking [bots] [type or game] [today|month|season [number]]
  summary: Shows the standings.
  details: Scored challenges give points by place. The Glicko rating estimates your strength; it starts at 1500 and rises more the better the rival you beat. It has a `?` while it is provisional, after few matches or a long absence.
  example: ranking versus
banners:
  title: "{bold:The champions' banners}"
  line: '{title}: {names}, {time} ago.'
  none: No banner hangs here yet. They are won in seasons, gauntlets and scored tournaments.
  in-sight: Type `look banners` to see the champions.
  gauntlet: Gauntlet {name}
periods:
  title: '{title}, {period}'
  day: today
  month: this month
  season: season {number}
  no-such-season: There is no such season. The one in play is number {season}.
annul:
  already: Match {id} has been annulled already.
  nothing: Match {id} is over, and has no points, rating or record on file to take back.
  peer: 'You cannot annul that match: {name} played in it, and does not rank below you.'
  yours: The staff have annulled match {id}. It is taken out of your points, your rating and the records.
  done: Match {id} annulled. It is taken back from {names}.
season:
  numbered: Season {number}
  named: Season {number} ({name})
  present: Season {number} is in play. Type `ranking season` to see how it stands.
  line: '{title}, closed {time} ago: `ranking season {number}`.'
  long-name: A season's name has at most {most} characters.
  empty: Season {number} has no result yet, so it stays open.
  crowned: '{bold:{title} is over.} The title goes to {names}. Season {next} begins.'
  closed: '{bold:{title} is over.} Nobody won points in challenges, so there is no champion. Season {next} begins.'
  you-win: You have won {title}. Your banner hangs in the challenge hall.
  help:
    usage: season [close [name]]
    summary: Shows the season in play and the earlier ones.
    details: It is won with the most points in scored challenges. With `season close`, an immortal crowns the leader, archives the points and opens the next. Ratings are kept.
    example: season
provisional:
  rating: '{rating} (provisional)'
  change: '{change}, provisional'
  legend: '{faint:? provisional rating, after few matches or a long absence.}'
