import { Refusal, refuse } from '../../../base/refusal.js';
import { msg, verbatim } from '../../../base/text/message.js';
import { hanging } from '../../../base/text/output.js';
import { fold } from '../../../base/words.js';
import type { Player } from '../../../mud/accounts/player.js';
import type { Action, Reply } from '../../../mud/commands/reply.js';
import type { Setting } from '../../../mud/config/part.js';
import { showMenu } from '../../../mud/session/menu.js';
import type { GauntletRules } from '../config.js';
import { START_WORDS } from '../events/command.js';
import type { Events } from '../events/events.js';
import type { StartLimits } from '../events/start-limits.js';
import type { Gauntlets } from './gauntlets.js';

export interface LineParts {
  readonly rules: Setting<GauntletRules>;
  readonly events: Events;
  readonly startLimits: StartLimits;
  readonly gauntlets: Gauntlets;
}

const UNDO_WORDS = ['deshacer', 'undo'];

function launch(
  { startLimits, gauntlets }: LineParts,
  player: Player,
  picks: readonly string[],
): Reply {
  const hall = startLimits.hallFor(player);
  const reply = hall instanceof Refusal ? hall : gauntlets.startLine(player.name, picks, hall);
  if (!(reply instanceof Refusal)) startLimits.started(player);
  return reply;
}

/** It keeps no state: each screen is handed the picks so far. */
function lineMenu(parts: LineParts, player: Player, picks: readonly string[]): Reply {
  const { events, rules } = parts;
  const most = rules().mostPicks;
  const pick = (id: string): Reply =>
    picks.length < most
      ? lineMenu(parts, player, [...picks, id])
      : refuse('limit', 'gauntlet.line.full', { most });
  const readOther = (line: string): Action | null => {
    if (START_WORDS.includes(fold(line))) return () => launch(parts, player, picks);
    return UNDO_WORDS.includes(fold(line))
      ? () => lineMenu(parts, player, picks.slice(0, -1))
      : null;
  };
  const options = events.saved.all
    .filter((event) => events.isPlayable(event))
    .map((event) => ({
      label: verbatim(event.id),
      detail: events.summaryOf(event),
      choose: () => pick(event.id),
    }));
  const note = picks.length > 0 ? 'gauntlet.line.so-far' : 'gauntlet.line.empty';
  return showMenu(player.session, {
    title: msg('gauntlet.line.heading'),
    options,
    note: hanging(msg(note, { picks, length: picks.length, most })),
    readOther,
  });
}

/** `gauntlet linea`: a series of the player's own, which is played once and not saved. */
export function buildLine(parts: LineParts, player: Player): Reply {
  const hall = parts.startLimits.hallFor(player);
  if (hall instanceof Refusal) return hall;
  return parts.gauntlets.whyNotAnother() ?? lineMenu(parts, player, []);
}
