import { itemAt, range } from '../../base/lists.js';
import { line, type Line, plainText, spaces, span } from '../../base/text/line.js';
import { type Message, msg, type Param } from '../../base/text/message.js';
import { art, type Display, type Output, USUAL_WIDTH } from '../../base/text/output.js';
import { columnsOf, table } from '../../base/text/table.js';
import { widthOf } from '../../base/text/width.js';
import type {
  CompetitorId,
  FormatName,
  History,
  Pairing,
  Standing,
} from '../competitions/formats/format.js';
import { knockout, linesAfter } from '../competitions/formats/knockout.js';
import { roundsBegun } from '../competitions/formats/pairing.js';

export interface BracketView {
  readonly format: FormatName;
  /** Only a knockout's is read: an arena may leave `pairings` empty. */
  readonly history: History;
  /** The rows to show, which may be only the top and the viewer's own. */
  readonly standings: readonly Standing[];
  readonly nameOf: (id: CompetitorId) => string;
  /** Of a large knockout: the lines that lead to table `index` of round `depth`, and the rounds after it once they begin. */
  readonly branch?: Branch | undefined;
}

export interface Branch {
  readonly depth: number;
  readonly index: number;
}

export function isOnBranch({ round, table }: Pairing, { depth, index }: Branch): boolean {
  return round > depth || table >> (depth - round) === index;
}

const TIE_BREAKS = ['sonneborn-berger', 'buchholz'];
/** From the last round back. */
const NAMED_ROUNDS = ['final', 'semifinals', 'quarterfinals'];
const STROKES = {
  unicode: { across: '─', down: '│', top: '┐', middle: '├', bottom: '┘' },
  ascii: { across: '-', down: '|', top: '+', middle: '+', bottom: '+' },
};
/** After a name: a space, a stroke, the corner and a space. */
const JOINT_WIDTH = 4;

/** A knockout's bracket or another format's table, to fit the display, or as sentences for a reader. */
export function bracketOf(view: BracketView): Output {
  return (display) => {
    if (view.format !== 'eliminatoria')
      return display.reader ? spokenTable(view) : drawnTable(view);
    if (view.history.competitors.length < 2) return [];
    return (display.reader ? null : drawnBracket(view, display)) ?? spokenBracket(view);
  };
}

function nameIn({ nameOf }: BracketView, { id, withdrawn }: Standing): Param {
  return withdrawn ? msg('bracket.withdrawn', { name: nameOf(id) }) : nameOf(id);
}

function drawnTable(view: BracketView): Output {
  const { standings } = view;
  if (standings.length === 0) return [];
  const numbers = ['points', ...TIE_BREAKS.slice(0, standings[0]?.tieBreaks.length)];
  return table(
    columnsOf('bracket.column', ['place', 'name', ...numbers], (name) =>
      name === 'name' ? 'left' : 'right',
    ),
    standings.map((row) => [
      row.place,
      nameIn(view, row),
      ...[row.points, ...row.tieBreaks].map((value) => msg('bracket.number', { value })),
    ]),
  );
}

/** Tie-breaks are read only where they decide something. */
function spokenTable(view: BracketView): Output {
  return view.standings.map((row, index, all) => {
    const { place, points, tieBreaks } = row;
    const said = { place, name: nameIn(view, row), count: points };
    const isLevel = [all[index - 1], all[index + 1]].some((other) => other?.points === points);
    if (!isLevel || tieBreaks.length === 0) return msg('bracket.standing', said);
    const values = tieBreaks.map((value, at) =>
      msg(`bracket.tie-break.${TIE_BREAKS[at]}`, { value }),
    );
    return msg('bracket.level-standing', { ...said, values });
  });
}

/** What a round of a knockout of `rounds` is called, as the end of a message's key. */
export function roundKey(round: number, rounds: number): string {
  return NAMED_ROUNDS[rounds - round] ?? 'numbered';
}

function roundName(round: number, rounds: number): Message {
  return msg(`bracket.round.${roundKey(round, rounds)}`, { round });
}

function spokenPairing(pairing: Pairing, { history, nameOf }: BracketView): Message {
  const [first, second] = pairing.sides;
  if (second === undefined) return msg('bracket.bye', { name: nameOf(first) });
  const state = knockout.stateOf(pairing, history);
  const [a, b] = state.decided && state.winner === second ? [second, first] : [first, second];
  const winsOf = (id: CompetitorId): number =>
    pairing.games.filter(({ winner }) => winner === id).length;
  const said = { name: nameOf(a), rival: nameOf(b), won: winsOf(a), lost: winsOf(b) };
  if (!state.decided) return msg(state.game === 1 ? 'bracket.meets' : 'bracket.playing', said);
  if (said.won === said.lost) return msg('bracket.by-seed', said);
  if (state.forfeit) return msg('bracket.by-forfeit', said);
  return msg(pairing.games.length === 1 ? 'bracket.beat' : 'bracket.beat-by', said);
}

function spokenBracket(view: BracketView): Output {
  const { history, nameOf, branch } = view;
  const rounds = knockout.rounds(history);
  const pairings = (
    history.pairings.length > 0 ? history.pairings : knockout.nextRound(history)
  ).filter((each) => !branch || isOnBranch(each, branch));
  const sentences = pairings.flatMap((pairing, index) => [
    ...(pairings[index - 1]?.round === pairing.round
      ? []
      : [msg('bracket.heading', { round: roundName(pairing.round, rounds) })]),
    spokenPairing(pairing, view),
  ]);
  const [champion = null] = linesAfter(rounds, history);
  return champion === null
    ? sentences
    : [sentences, msg('bracket.champion', { name: nameOf(champion) })];
}

/** What is written on each line after `round`: a name, `?` until it is known, or nothing. */
function labelsAfter(round: number, { history, nameOf }: BracketView): string[] {
  const paired = new Set(
    history.pairings.filter((each) => each.round === round).map((each) => each.table),
  );
  return linesAfter(round, history).map((id, at) => {
    if (id !== null) return nameOf(id);
    return round > roundsBegun(history) || paired.has(at) ? '?' : '';
  });
}

/** Each column of labels is joined in twos to the next. The last has one label for each tree. */
function drawTrees(
  labels: readonly (readonly string[])[],
  width: number,
  unicode: boolean,
): Line[] {
  const { across, down, top, middle, bottom } = STROKES[unicode ? 'unicode' : 'ascii'];
  return range(2 * itemAt(labels, 0).length - 1).map((row) => {
    const cells = labels.map((column, depth) => {
      // A column's labels are `step` rows apart, and each two are joined halfway between them.
      const step = 2 ** (depth + 1);
      const offset = row + 1 - step / 2;
      const label = offset % step === 0 ? column[offset / step] : undefined;
      if (depth === labels.length - 1) return label ?? '';
      const along = offset % (2 * step);
      if (label !== undefined) {
        const written = label === '' ? '' : `${label} `;
        return `${written}${across.repeat(width + 2 - widthOf(written))}${along === 0 ? top : bottom} `;
      }
      const stroke = along < 0 || along > step ? ' ' : along === step / 2 ? middle : down;
      return `${spaces(width + 2)}${stroke} `;
    });
    return line(cells.join('').trimEnd());
  });
}

/** As many rounds side by side as fit, and the rest below. Null if not even one fits. */
function drawnBracket(view: BracketView, { catalogue, unicode, width }: Display): Output | null {
  const rounds = knockout.rounds(view.history);
  const labels = range(rounds + 1).map((round) => labelsAfter(round, view));
  const titles = range(rounds).map((index) =>
    plainText(catalogue.line(roundName(index + 1, rounds))),
  );
  const widest = [...itemAt(labels, 0), ...titles].reduce(
    (most, text) => Math.max(most, widthOf(text)),
    0,
  );
  const room = Math.min(width ?? USUAL_WIDTH, USUAL_WIDTH);
  const abreast = Math.floor((room - widest) / (widest + JOINT_WIDTH));
  if (abreast < 1) return null;

  const { depth, index } = view.branch ?? { depth: rounds, index: 0 };
  const onBranch = labels.slice(0, depth + 1).map((column, round) => {
    const size = 2 ** (depth - round);
    return column.slice(index * size, (index + 1) * size);
  });
  const lines: Line[] = [];
  const draw = (columns: readonly string[][], first: number): void => {
    for (let from = first; from < columns.length - 1; from += abreast) {
      const to = Math.min(from + abreast, columns.length - 1);
      const heading = titles.slice(from, to).map((title) => title.padEnd(widest + JOINT_WIDTH));
      if (lines.length > 0) lines.push([]);
      lines.push([span(heading.join('').trimEnd(), { bold: true })]);
      lines.push(...drawTrees(columns.slice(from, to + 1), widest, unicode));
    }
  };
  draw(onBranch, 0);
  if (roundsBegun(view.history) > depth) draw(labels, depth);
  return art(lines);
}
