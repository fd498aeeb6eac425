// What a lone match and a sponsor's heats have in common.
import type { Entrant } from '../../games/engine/rules.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Match, Seating } from '../matches/matches.js';
import type { Interrupted, Staging } from '../matches/venues.js';
import type { Challenge } from './challenge.js';
import type { Draft } from './draft/draft.js';
import { balanced } from './teams.js';

/** Seats `players` in order and the bots after them, each in a team if the draft has teams. */
export function seatsOf(
  draft: Draft,
  players: readonly Player[],
  entrants: readonly Entrant[],
  custodyOf: NonNullable<Staging['custodyOf']>,
): Seating[] {
  const teamIds = draft.teams.map(({ id }) => id);
  return balanced(entrants, teamIds).map((entrant, seat) => {
    const player = players[seat];
    return player ? { entrant, player, ...custodyOf(player) } : { entrant, player: null };
  });
}

/** Gives the matches that could be rebuilt, whose players are the challenge's members again. */
export function resumeMatches(
  { members }: Challenge,
  interrupted: readonly Interrupted[],
  stagingOf: (id: number, players: readonly Player[]) => Staging,
): Match[] {
  return interrupted.flatMap(
    (match) =>
      match.resume((_game, players) => {
        for (const player of players) members.add(player);
        return stagingOf(match.id, players);
      }) ?? [],
  );
}
