import { Refusal, refuse } from '../../base/refusal.js';
import type { BotLevel } from '../../games/engine/rules.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Command } from '../../mud/commands/command.js';
import type { MatchResult } from '../matches/plan.js';
import { areSameRules } from '../setup/house-rules/chosen.js';
import { tableCommand, type Tables } from './game-commands.js';
import { invitationsTo } from './hosting.js';
import type { Table, TableSetup } from './table.js';

interface LastTable {
  /** With the other players as its guests. */
  readonly setup: TableSetup;
  readonly bots: BotLevel | undefined;
}

function isSameGame(one: TableSetup, other: TableSetup): boolean {
  const { entry, stake, seats } = one;
  const sameStake = stake.amount === other.stake.amount && stake.asset === other.stake.asset;
  return (
    entry.game.id === other.entry.game.id &&
    seats === other.seats &&
    sameStake &&
    areSameRules(entry, one.rules, other.rules)
  );
}

/** `revancha`: offers the last table again to the same people, or accepts their offer. */
export class Rematches {
  private readonly lastTables = new WeakMap<Player, LastTable>();

  gameOf(player: Player): TableSetup['entry'] | undefined {
    return this.lastTables.get(player)?.setup.entry;
  }

  remember(table: Table, { seats }: MatchResult): void {
    const entrants = seats.map(({ entrant }) => entrant);
    const people = entrants.filter(({ bot }) => !bot).map(({ name }) => name);
    const level = entrants.find(({ bot }) => bot)?.bot;
    for (const player of table.members) {
      const guests = people.filter((name) => name !== player.name);
      const { team } = entrants.find(({ name }) => name === player.name) ?? {};
      const ally = entrants.find(
        (each) => team !== undefined && each.team === team && each.name !== player.name,
      );
      const count = guests.length > 0 ? people.length : seats.length;
      const setup = {
        ...table.setup,
        seats: count,
        guests,
        partner: level ? undefined : ally?.name,
        spot: undefined,
      };
      this.lastTables.set(player, { setup, bots: guests.length === 0 ? level : undefined });
    }
  }

  command({ catalogue, list, hosting }: Tables): Command {
    const run: Command['run'] = (player) => {
      const last = this.lastTables.get(player);
      if (!last) return refuse('wrong-state', 'tables.no-last-table');
      const { setup, bots } = last;
      const offered = invitationsTo(list, player).find(
        (table) => setup.guests.includes(table.host.name) && isSameGame(table.setup, setup),
      );
      if (offered) return offered.sit(player);
      if (!bots) return hosting.open(player, setup);
      const entry = catalogue.playable(setup.entry.game.id);
      return entry instanceof Refusal ? entry : hosting.playBots(player, entry, bots, setup);
    };
    return { ...tableCommand('revancha', 'rematch', run), exact: true };
  }
}
