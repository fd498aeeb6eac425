import { Refusal, refuse } from '../../base/refusal.js';
import type { BotLevel } from '../../games/engine/rules.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Command } from '../../mud/commands/command.js';
import type { GameCatalogue } from './catalogue.js';
import { tableCommand } from './game-commands.js';
import type { Hosting } from './hosting.js';
import type { Register } from './register.js';
import type { Terms } from './table.js';
import type { Tables } from './tables.js';

interface RematchParts {
  readonly catalogue: GameCatalogue;
  readonly register: Register;
  readonly tables: Tables;
  readonly hosting: Hosting;
}

interface LastTable {
  /** With the other players as its guests. */
  readonly terms: Terms;
  readonly bots: BotLevel | undefined;
}

function isSameGame(one: Terms, other: Terms): boolean {
  const { entry, stake, seats } = one;
  const sameStake = stake.amount === other.stake.amount && stake.asset === other.stake.asset;
  return entry.game.id === other.entry.game.id && seats === other.seats && sameStake;
}

/** `revancha`: offers the last table again to the same people, or accepts their offer. */
export function rematchCommand({ catalogue, register, tables, hosting }: RematchParts): Command {
  const lastTables = new WeakMap<Player, LastTable>();
  tables.on('played', (table, { seats }) => {
    const people = seats.flatMap(({ accountId, entrant }) =>
      accountId === null ? [] : entrant.name,
    );
    const hadBots = people.length < seats.length;
    for (const player of table.players) {
      const guests = people.filter((name) => name !== player.name);
      const { team } = seats.find(({ accountId }) => accountId === player.id)?.entrant ?? {};
      const ally = seats.find(
        ({ entrant }) =>
          team !== undefined && entrant.team === team && entrant.name !== player.name,
      );
      const partner = hadBots ? undefined : ally?.entrant.name;
      const count = hadBots && guests.length > 0 ? people.length : seats.length;
      const terms = { ...table.terms, seats: count, guests, partner, spot: undefined };
      lastTables.set(player, {
        terms,
        bots: guests.length === 0 ? table.phase.bots?.level : undefined,
      });
    }
  });

  const run: Command['run'] = (player) => {
    const last = lastTables.get(player);
    if (!last) return refuse('wrong-state', 'tables.no-last-table');
    const { terms, bots } = last;
    const offered = register
      .invitationsTo(player)
      .find((table) => terms.guests.includes(table.host.name) && isSameGame(table.terms, terms));
    if (offered) return hosting.join(player, offered);
    if (!bots) return hosting.open(player, terms);
    const entry = catalogue.playable(terms.entry.game.id);
    return entry instanceof Refusal ? entry : hosting.playBots(player, entry, bots, terms);
  };
  return { ...tableCommand('revancha', 'rematch', run), exact: true };
}
