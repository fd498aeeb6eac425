import { itemAt } from '../../base/lists.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, verbatim } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { fold, parseWholeNumber } from '../../base/words.js';
import { findGame } from '../../games/catalogue.js';
import type { Position } from '../../games/engine/position.js';
import { replay } from '../../games/engine/replay.js';
import type { Outcome, Viewer } from '../../games/engine/rules.js';
import { eventsFor } from '../../games/engine/step.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Activities } from '../../mud/activity/activities.js';
import type { Command } from '../../mud/commands/command.js';
import { usage } from '../../mud/commands/commands.js';
import { type Action, DONE, type Reply } from '../../mud/commands/reply.js';
import { board } from '../matches/board.js';
import type { Records } from '../matches/records.js';
import { type Production, Stage } from '../matches/stage.js';
import { verdictOf } from '../matches/verdict.js';
import { tableCommand } from './game-commands.js';
import type { HistoryParts } from './history.js';

interface ReplayParts extends Pick<HistoryParts, 'matches' | 'rules' | 'moduleOf'> {
  readonly records: Records;
  readonly activities: Activities;
}

/** A finished match as one viewer saw it: the positions at which they were told something. */
interface Reel {
  readonly production: Production;
  readonly viewer: Viewer;
  readonly frames: readonly Position[];
  readonly outcome: Outcome;
}

const STEPS = new Map<string, (index: number, last: number) => number>([
  ...['', 'siguiente', 'next', '+'].map((word) => [word, (index: number) => index + 1] as const),
  ...['atras', 'anterior', 'back', '-'].map(
    (word) => [word, (index: number) => index - 1] as const,
  ),
  ...['fin', 'end'].map((word) => [word, (_index: number, last: number) => last] as const),
]);
const STOPS = ['cancelar', 'cancel', 'salir', 'leave', 'q'];

function frame({ production, viewer, frames, outcome }: Reel, index: number): Output {
  const position = itemAt(frames, index);
  const stage = new Stage(production, position);
  const { presentation } = production.game;
  const events = eventsFor(position.events, viewer);
  const redraws = presentation.redraws?.(events, stage.view(viewer)) ?? true;
  return [
    stage.present(viewer, false, (view, scene) => presentation.narrate(events, view, scene)),
    ({ reader }) => (redraws && !reader ? board(stage, viewer, 'none', false) : []),
    index === frames.length - 1 ? msg('match.ending', { verdict: verdictOf(stage, outcome) }) : [],
  ];
}

function showFrame(
  player: Player,
  reel: Reel,
  index: number,
  output: Output = frame(reel, index),
): Reply {
  const last = reel.frames.length - 1;
  const goTo =
    (wanted: number): Action =>
    () =>
      showFrame(player, reel, Math.max(0, Math.min(last, wanted)));
  const finish: Action = () => (player.show(msg('tables.replay.over')), DONE);
  const read = (line: string): Action | null => {
    const word = fold(line);
    if (STOPS.includes(word)) return finish;
    if (word === 'tablero' || word === 'board') {
      const stage = new Stage(reel.production, itemAt(reel.frames, index));
      return () => showFrame(player, reel, index, board(stage, reel.viewer, 'none', false));
    }
    const wanted = parseWholeNumber(word) ?? STEPS.get(word)?.(index, last);
    if (wanted === undefined) return null;
    return index === last && wanted > last ? finish : goTo(wanted);
  };
  player.show(output);
  player.session?.ask({
    kind: 'page',
    prompt: msg('tables.replay.prompt', { index, last }),
    passing: true,
    read,
  });
  return DONE;
}

function loadReel(
  { records, matches, rules, moduleOf }: ReplayParts,
  id: number,
  player: Player,
): Reel | Refusal {
  const record = records.get(id);
  if (!record) {
    return matches.find(id) instanceof Refusal
      ? refuse('not-found', 'tables.replay.unknown', { id })
      : refuse('wrong-state', 'match.still-running', { id });
  }
  if (record.inputs.length > rules().longestReplay)
    return refuse('limit', 'tables.replay.too-long', { id });
  const [game, module] = [findGame(record.game, record.version), moduleOf(record.game)];
  const replayed = game && replay(record, game);
  if (!game || !module || !replayed?.ok)
    throw new Error(`The record of match ${id} does not replay`);
  const { positions, last } = replayed;
  const seat = record.entrants.findIndex(({ name }) => name === player.name);
  const viewer = seat < 0 ? 'watcher' : seat;
  const frames = positions.filter(
    (position) =>
      position.inputs === 0 || position === last || eventsFor(position.events, viewer).length > 0,
  );
  return { production: { id, game, module }, viewer, frames, outcome: record.outcome };
}

/** `repeticion`: steps through a finished match, from the player's own seat if they had one. */
export function replayCommand(parts: ReplayParts): Command {
  const command = tableCommand('repeticion', 'replay', (player, args) => {
    const id = parseWholeNumber(args.replace(/^#/, ''));
    if (id === null) return usage(command);
    const reel = parts.activities.busy(player) ?? loadReel(parts, id, player);
    if (reel instanceof Refusal) return reel;
    player.show(
      msg('tables.replay.title', { id, game: verbatim(reel.production.module.displayName) }),
    );
    return showFrame(player, reel, 0);
  });
  return command;
}
