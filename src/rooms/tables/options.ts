import { msg, verbatim } from '../../base/text/message.js';
import { hanging } from '../../base/text/output.js';
import type { Player } from '../../mud/accounts/player.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import type { TableGame } from '../matches/config.js';
import { explainRule, showRulesMenu } from '../setup/house-rules/menu.js';
import { houseRulesOf } from '../setup/house-rules/offered.js';
import { commandOf, nameOf } from './catalogue.js';
import type { Hosting } from './hosting.js';
import type { TableParts } from './table.js';

/** `<game> opciones`: its house rules, as a menu that can open a table with them. */
export function showGameOptions(
  { hosting, activities, rules: settings }: TableParts & { readonly hosting: Hosting },
  player: Player,
  entry: TableGame,
): Reply {
  const title = msg('house-rules.title', { game: nameOf(entry) });
  const note = msg('house-rules.how-to-type', { word: commandOf(entry) });
  // A menu would take a seated player's next move for its answer.
  if (activities.busy(player)) {
    const lines = houseRulesOf(entry).map((rule) =>
      hanging(
        msg('challenges.field', { label: verbatim(rule.names), value: explainRule(rule, {}) }),
      ),
    );
    player.show([msg('session.menu.title', { title }), lines, note]);
    return DONE;
  }
  return showRulesMenu(player, {
    playable: entry,
    title,
    note,
    actions: (rules) => [
      {
        label: msg('house-rules.open-table'),
        choose: () => hosting.create(player, entry, { words: [], rules }),
      },
      {
        label: msg('house-rules.play-bot'),
        choose: () => hosting.playBots(player, entry, settings().botLevel, { rules }),
      },
    ],
  });
}
