import { Refusal, refuse } from '../../base/refusal.js';
import { msg, verbatim } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { fold, parseId, parseWholeNumber } from '../../base/words.js';
import { type RecordHead, seatIn } from '../../games/engine/record.js';
import type { Viewer } from '../../games/engine/rules.js';
import { eventsFor } from '../../games/engine/step.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Command } from '../../mud/commands/command.js';
import { usage } from '../../mud/commands/commands.js';
import { type Action, DONE, later, type Reply } from '../../mud/commands/reply.js';
import { board } from '../matches/audience/board.js';
import { takebackInWords } from '../matches/audience/remarks.js';
import { type MatchHeader, Situation } from '../matches/audience/situation.js';
import { verdictOf } from '../matches/audience/verdict.js';
import { type Frame, frameOf } from '../matches/records/frames.js';
import { readPages, type StoredRecord } from '../matches/records/stored-record.js';
import { replayActions } from './actions.js';
import { tableCommand, type Tables } from './game-commands.js';

/** A finished match as one viewer saw it. */
interface Replaying {
  readonly header: MatchHeader;
  readonly viewer: Viewer;
  readonly record: StoredRecord;
}

const STEPS = new Map<string, (index: number, last: number) => number>([
  ...['', 'siguiente', 'next', '+'].map((word) => [word, (index: number) => index + 1] as const),
  ...['atras', 'anterior', 'back', '-'].map(
    (word) => [word, (index: number) => index - 1] as const,
  ),
  ...['fin', 'end'].map((word) => [word, (_index: number, last: number) => last] as const),
]);
const STOPS = ['cancelar', 'cancel', 'salir', 'leave', 'q'];

function drawn({ header, viewer, record }: Replaying, frame: Frame): Output {
  const situation = new Situation(header, frame);
  const { presentation } = header.game;
  const events = eventsFor(frame.events, viewer);
  const { takeback, names } = frame;
  const redraws = takeback ?? presentation.redraws?.(events, situation.view(viewer)) ?? true;
  return [
    takeback ? takebackInWords(names, takeback) : [],
    situation.present(viewer, false, (view, scene) => presentation.narrate(events, view, scene)),
    ({ reader }) => (redraws && !reader ? board(situation, viewer, 'none', false) : []),
    frame.index === frame.last
      ? msg('match.ending', { verdict: verdictOf(situation, record.head.outcome) })
      : [],
  ];
}

/** Has a frame worked out off the main thread, and shows it after `title`. */
function goTo(
  parts: Tables,
  player: Player,
  replaying: Replaying,
  index: number,
  title: Output = [],
): Reply {
  const { record, viewer } = replaying;
  return later(parts.offThread(frameOf, { record, viewer, index }), (frame) => {
    const busy = parts.activities.busy(player);
    if (busy) return busy;
    player.show(title);
    return showFrame(parts, player, replaying, frame);
  });
}

/** Shows a frame, and asks where to go from it. */
function showFrame(parts: Tables, player: Player, replaying: Replaying, frame: Frame): Reply {
  const { header, viewer } = replaying;
  const { index, last } = frame;
  const finish: Action = () => (player.show(msg('tables.replay.over')), DONE);
  const show = (output: Output): Reply => {
    player.show(output);
    const prompt = msg('tables.replay.prompt', { index, last });
    const suggestions = replayActions(index, last);
    player.session?.ask({ kind: 'page', prompt, suggestions, passing: true, read });
    return DONE;
  };
  const read = (line: string): Action | null => {
    const word = fold(line);
    if (STOPS.includes(word)) return finish;
    if (word === 'tablero' || word === 'board')
      return () => show(board(new Situation(header, frame), viewer, 'none', false));
    const wanted = parseWholeNumber(word) ?? STEPS.get(word)?.(index, last);
    if (wanted === undefined) return null;
    if (index === last && wanted > last) return finish;
    return () => goTo(parts, player, replaying, Math.max(0, Math.min(last, wanted)));
  };
  return show(drawn(replaying, frame));
}

function findRecord({ matches, rules }: Tables, id: number): RecordHead | Refusal {
  const { records } = matches;
  const record = records.get(id);
  if (!record) {
    return matches.find(id) instanceof Refusal
      ? refuse('not-found', 'tables.replay.unknown', { id })
      : refuse('wrong-state', 'match.still-running', { id });
  }
  const most = rules().longestReplay;
  return records.lengthOf(id) > most
    ? refuse('limit', 'tables.replay.too-long', { id, most })
    : record;
}

function headerOf({ matches, games }: Tables, record: RecordHead): MatchHeader | Refusal {
  const [game, module] = [games.find(record.game, record.version), matches.moduleOf(record.game)];
  if (!game || !module) return refuse('not-found', 'tables.replay.game-gone', { id: record.id });
  return { id: record.id, game, module };
}

/** `repeticion`: steps through a finished match, from the player's own seat if they had one. */
export function replayCommand(parts: Tables): Command {
  const command = tableCommand('repeticion', 'replay', (player, args) => {
    const id = parseId(args);
    if (id === null) return usage(command);
    const record = parts.activities.busy(player) ?? findRecord(parts, id);
    if (record instanceof Refusal) return record;
    const header = headerOf(parts, record);
    if (header instanceof Refusal) return header;
    const viewer = seatIn(record, parts.accounts.namesOf(player)) ?? 'watcher';
    const title = msg('tables.replay.title', { id, game: verbatim(header.module.displayName) });
    return parts.slices.run(player, readPages(parts.matches.records.pagesOf(id)), (pages) =>
      goTo(parts, player, { header, viewer, record: { head: record, pages } }, 0, title),
    );
  });
  return command;
}
