import { itemAt } from '../../base/lists.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, verbatim } from '../../base/text/message.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Sum } from '../../mud/economy/ledger.js';

import { FEWEST_SIDES } from '../lobby/teams.js';
import type { TableGame } from '../matches/config.js';
import { describeRules } from '../setup/house-rules/chosen.js';
import { houseRulesOf } from '../setup/house-rules/offered.js';
import { commandOf, nameOf, seatCounts, stakeWarning } from '../tables/catalogue.js';
import type { Tables } from '../tables/game-commands.js';
import { checkRules, type TableRequest } from '../tables/request.js';
import { Table, termsKey } from '../tables/table.js';
import { boardOf } from '../tables/views.js';
import { type Sought, withOptions } from './seek.js';

/** A table whose players have all agreed to it, so it has no invitation and no countdown. */
class PairedTable extends Table {
  startWith(players: readonly Player[]): number {
    for (const player of players) this.addMember(player);
    this.start();
    return this.id;
  }
}

/** What `request` asks of a table game, once the stake is known. */
export function soughtTable(
  tables: Tables,
  entry: TableGame,
  request: TableRequest,
  stake: Sum,
): Sought | Refusal {
  const { id } = entry.game;
  const counts = seatCounts(entry).filter((count) => count >= FEWEST_SIDES);
  const { seats = counts[0] ?? FEWEST_SIDES, slow, partner } = request;
  if (!counts.includes(seats))
    return refuse('bad-argument', 'seeks.wrong-seats', { game: nameOf(entry), counts });
  if (partner !== undefined) return refuse('bad-argument', 'seeks.no-partner');
  const rules = checkRules(entry, request.rules);
  if (rules instanceof Refusal) return rules;
  // A rule that favours the host cannot be the same for both.
  const onesided = houseRulesOf(entry).find(({ unrated, names }) => unrated && names.en in rules);
  if (onesided)
    return refuse('bad-argument', 'seeks.one-sided', { name: verbatim(onesided.names) });
  const terms = { entry, stake, seats, slow, rules };
  const pace = slow
    ? { es: 'ritmo=lento', en: 'pace=slow' }
    : { es: 'ritmo=normal', en: 'pace=normal' };
  const own = [
    ...(seats === counts[0] ? [] : [{ es: `asientos=${seats}`, en: `seats=${seats}` }]),
    ...(slow === undefined ? [] : [pace]),
  ];
  return {
    key: termsKey(terms),
    game: id,
    title: withOptions(
      nameOf(entry),
      [...own.map((words) => verbatim(words)), describeRules(entry, rules) ?? []].flat(),
    ),
    options: [...own.map(({ en }) => en), ...Object.entries(rules).map((pair) => pair.join('='))],
    seats,
    stake,
    warning: stake.amount > 0 ? stakeWarning(entry) : [],
    botLine: msg('seeks.bot-lines.table', { word: commandOf(entry) }),
    board: boardOf(entry),
    whyNot() {
      const now = tables.catalogue.playable(id);
      return now instanceof Refusal ? now : null;
    },
    start(players) {
      const guests = players.slice(1).map(({ name }) => name);
      return new PairedTable(tables, itemAt(players, 0), { ...terms, guests }).startWith(players);
    },
  };
}
