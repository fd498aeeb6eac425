// How a duel of rounds looks and reads: the two sides face to face, and the score.
import type { z } from 'zod';
import type { JsonObject } from '../../base/json.js';
import { itemAt, range } from '../../base/lists.js';
import { section, style } from '../../base/schema.js';
import { sideBySide, trimEnd } from '../../base/text/layout.js';
import { type Line, line, padded, span } from '../../base/text/line.js';
import { type Text, msg } from '../../base/text/message.js';
import type { Scene } from '../engine/presentation.js';
import type { Seat } from '../engine/rules.js';
import { rivalOf } from './duel.js';
import { drawGlyph, glyphFields } from './look.js';
import { type Rounds, scoreOf, winsOf } from './rounds.js';

/** To spread into a `section`, beside the game's own keys. */
export const roundsLookFields = {
  names: style,
  roundWon: section(glyphFields),
  roundToWin: section(glyphFields),
};

type RoundsLook = z.output<z.ZodObject<typeof roundsLookFields>>;

/** The widest that leaves room for the guide on both sides. */
const SIDE_WIDTH = 17;
const GAP = 3;

/** The viewer first. */
export function sidesFor({ viewer }: Scene<unknown>): [Seat, Seat] {
  const own = viewer === 'watcher' ? 0 : viewer;
  return [own, rivalOf(own)];
}

/** Two rows: the name, and a mark for each round won or still to win. */
export function drawPlayer(rounds: Rounds, seat: Seat, scene: Scene<RoundsLook>): Line[] {
  const { look, display, names } = scene;
  const marks = range(rounds.toWin).flatMap((round) => {
    const glyph = round < winsOf(rounds, seat) ? look.roundWon : look.roundToWin;
    return line(round > 0 ? ' ' : '', drawGlyph(glyph, display));
  });
  return [line(span(itemAt(names, seat), look.names)), marks];
}

/** A title, and under it each player's name, rounds won and `side`, centred. */
export function drawFaceToFace(
  rounds: Rounds,
  title: Text,
  scene: Scene<RoundsLook>,
  side: (seat: Seat) => readonly Line[],
): Line[] {
  const { display } = scene;
  const blocks = sidesFor(scene).map((seat) =>
    [...drawPlayer(rounds, seat, scene), ...side(seat)].map((row) =>
      padded(row, SIDE_WIDTH, 'center'),
    ),
  );
  const heading = padded(display.catalogue.line(title), 2 * SIDE_WIDTH + GAP, 'center');
  return [trimEnd(heading), ...sideBySide(blocks, GAP)];
}

/** "Ronda 2", counting from 1 and with ties. */
export function roundTitle(round: number): Text {
  return msg('rounds.title', { round });
}

/** "Marcador: Ana 1, Bruno 0." */
export function tellScore(rounds: Rounds, scene: Scene<unknown>): Text {
  const scores = sidesFor(scene).map((seat) =>
    msg('rounds.wins', { name: itemAt(scene.names, seat), count: winsOf(rounds, seat) }),
  );
  return msg('rounds.score', { scores });
}

/** Who took the round just played, and the score. */
export function tellRound(rounds: Rounds, scene: Scene<unknown>): Text {
  const winner = rounds.winners.at(-1) ?? null;
  if (winner === null) return msg('rounds.tied');
  const key = winner === scene.viewer ? 'rounds.taken.you' : 'rounds.taken.they';
  return msg(key, { name: itemAt(scene.names, winner), score: tellScore(rounds, scene) });
}

/** For the guide. */
export function tellGoal({ toWin, most }: Rounds): Text[] {
  return [msg('rounds.goal', { count: toWin }), msg('rounds.limit', { count: most })];
}

/** `tie`, or else `round-won` or `round-lost`. Watchers hear every round as won. */
export function roundSound(winner: Seat | null, viewer: Seat | 'watcher'): string {
  if (winner === null) return 'tie';
  return viewer === rivalOf(winner) ? 'round-lost' : 'round-won';
}

export function roundsToGmcp(rounds: Rounds): JsonObject {
  const { toWin, most, winners } = rounds;
  return { score: scoreOf(rounds), toWin, roundsLeft: most - winners.length };
}
