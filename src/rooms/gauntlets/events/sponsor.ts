import { msg } from '../../../base/text/message.js';
import type { Players } from '../../../mud/accounts/players.js';
import { tellAll } from '../../challenges/audience.js';
import type { Showing, Sponsor } from '../../challenges/sponsor.js';
import { rollOf } from '../../matches/roll.js';
import type { Terms } from './events.js';

export const EVENT_VENUE = 'event';

/** For an event that is played by itself, and not as a gauntlet's stage. */
export function sponsorOf(terms: Terms, players: Pick<Players, 'all'>): Sponsor {
  const ended = (showings: readonly Showing[]): void => {
    if (showings.length === 0) return;
    const winners = showings.filter(({ verdict }) => verdict === 'won');
    const key = winners.length > 0 ? 'events.won' : 'events.not-won';
    tellAll(players.all(), msg(key, { title: terms.title, ...rollOf(winners) }));
  };
  return { ...terms, venue: EVENT_VENUE, ended };
}
