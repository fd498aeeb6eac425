import type { Logger } from 'pino';
import type { Configuration } from '../../mud/config/configuration.js';
import type { Matches } from '../../rooms/matches/matches.js';

/** Logs the events of parts that have no log of their own. Never a seed or a hidden card. */
export function wireLogs(log: Logger, configuration: Configuration, matches: Matches): void {
  configuration.onReload(() => log.info('configuration reloaded'));
  matches.on('started', ({ id, game, seats }) => {
    const players = seats.map(({ entrant }) => entrant.name);
    log.info({ id, game: game.id, players }, 'match started');
  });
  matches.on('ended', ({ id, game, outcome, seats }) => {
    const winners = outcome?.winners.map((seat) => seats[seat]?.entrant.name);
    log.info({ id, game: game.id, reason: outcome?.reason ?? 'cancelled', winners }, 'match ended');
  });
}
