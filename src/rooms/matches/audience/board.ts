import { SECOND } from '../../../base/duration.js';
import { itemAt, range } from '../../../base/lists.js';
import { memoize } from '../../../base/memoize.js';
import { type Line, lineWidth, plainText, spaces, span } from '../../../base/text/line.js';
import { msg, type Text, verbatim } from '../../../base/text/message.js';
import {
  art,
  type Display,
  hanging,
  layOut,
  type Output,
  painterFor,
  render,
  USUAL_WIDTH,
} from '../../../base/text/output.js';
import { painted, type Painted } from '../../../base/text/painted.js';
import { COMMAND_STYLE } from '../../../base/text/template.js';
import { paysPrizes } from '../../../games/engine/game.js';
import type { Guide, Scene } from '../../../games/engine/presentation.js';
import type { Seat, Viewer } from '../../../games/engine/rules.js';
import { Speech } from '../../../mud/session/screens.js';
import type { MatchBoard } from '../../../protocol/gmcp.js';
import { linked } from './board-links.js';
import { NOTHING_TO_PRESS, type Pressable, pressableOn } from './marks.js';
import type { Situation } from './situation.js';

/** Whether a board comes with its guide: never, where it fits beside it, or even where it does not. */
export type GuideMode = 'none' | 'beside' | 'always';

const GAP = 3;
const NARROWEST_GUIDE = 18;
const WIDEST_GUIDE = 34;

type GuideSide = readonly [titleKey: string, texts: readonly Text[]];

function guideSides({ header }: Situation, guide: Guide): [GuideSide, GuideSide] {
  const prizes = paysPrizes(header.game) ? 'match.guide.pays' : 'match.guide.win';
  return [
    ['match.guide.play', guide.howToPlay],
    [prizes, guide.howToWin],
  ];
}

/** Without colour, quotes tell what to type from the words round it. */
function withCommandsMarked(text: Text, { color, reader, catalogue }: Display): Text {
  if (color || reader) return text;
  const runs: { words: string; isCommand: boolean }[] = [];
  for (const { text: words, style } of catalogue.line(text)) {
    const [last, isCommand] = [runs.at(-1), style?.color === COMMAND_STYLE.color];
    if (last?.isCommand === isCommand) last.words += words;
    else runs.push({ words, isCommand });
  }
  const marked = runs.map(({ words, isCommand }) =>
    isCommand ? catalogue.plain(msg('match.guide.command', { words })) : words,
  );
  return verbatim(marked.join(''));
}

export function guideInProse(situation: Situation, viewer: Viewer, brief: boolean = false): Output {
  return situation.present(viewer, brief, (view, scene) => {
    const guide = situation.header.game.presentation.guide(view, scene);
    return guideSides(situation, guide).map(([title, texts]) =>
      msg(`${title}-in-prose`, {
        texts: texts.map((text) => withCommandsMarked(text, scene.display)),
      }),
    );
  });
}

/** A guide's two sides, to stand left and right of a board. */
interface Flanks {
  /** Each row ends in the gap before the board, as `margin` does. */
  readonly left: readonly string[];
  readonly margin: string;
  readonly right: readonly string[];
}

/** For each display. Past it, all are forgotten at once. */
const MOST_GUIDES_KEPT = 100;

/** Laying a guide out costs more than drawing its board. Games make theirs anew, so words are the key. */
const flanksByWords = memoize<Display, Map<string, Map<number, Flanks>>>(() => new Map());
const wordsOf = memoize((guide: Guide) => JSON.stringify(guide));

function flanksByWidth(guide: Guide, display: Display): Map<number, Flanks> {
  const [kept, words] = [flanksByWords(display), wordsOf(guide)];
  if (kept.size > MOST_GUIDES_KEPT) kept.clear();
  let known = kept.get(words);
  if (!known) kept.set(words, (known = new Map<number, Flanks>()));
  return known;
}

function flanksOf(situation: Situation, guide: Guide, display: Display, width: number): Flanks {
  const known = flanksByWidth(guide, display);
  let flanks = known.get(width);
  if (flanks) return flanks;
  const [left = [], right = []] = guideSides(situation, guide).map(([title, texts]) =>
    layOut([msg(title), texts.map((text) => withCommandsMarked(text, display))], {
      ...display,
      width,
    }),
  );
  const paint = painterFor(display);
  flanks = {
    left: left.map((row) => paint(row) + spaces(Math.max(0, width + GAP - lineWidth(row)))),
    margin: spaces(width + GAP),
    right: right.map(paint),
  };
  known.set(width, flanks);
  return flanks;
}

const NO_ROW: Painted = { text: '', width: 0 };

function flanked(
  drawing: readonly Painted[],
  width: number,
  { left, margin, right }: Flanks,
): string[] {
  return range(Math.max(left.length, drawing.length, right.length)).map((row) => {
    const [middle, after] = [drawing[row] ?? NO_ROW, right[row]];
    const start = (left[row] ?? margin) + middle.text;
    if (after !== undefined) return start + spaces(width - middle.width + GAP) + after;
    return middle.text === '' ? start.trimEnd() : start;
  });
}

export function drawingOf(
  situation: Situation,
  view: unknown,
  scene: Scene<unknown>,
): readonly Line[] {
  const { game, decor } = situation.header;
  const bare = game.presentation.draw(view, scene);
  return decor?.frame(bare, scene.display, situation.outcome, view) ?? bare;
}

interface BoardRequest {
  readonly mode: GuideMode;
  readonly brief: boolean;
  /** The rows that it may take. */
  readonly room: number;
  /** What has been pressed so far, on a screen with links. */
  readonly picks?: readonly number[];
  /** What has just been said, which a screen reader's prose leaves out. */
  readonly news?: Output;
}

/** The drawing, and on a screen with links the buttons under it. */
function pictureOf(
  situation: Situation,
  view: unknown,
  scene: Scene<unknown>,
  picks: readonly number[],
): { readonly drawing: readonly Line[]; readonly buttons: readonly Line[] } {
  const { display, viewer } = scene;
  if (!display.links || viewer === 'watcher')
    return { drawing: drawingOf(situation, view, scene), buttons: [] };
  const drawing = drawingOf(situation, view, { ...scene, display: withMarks(display) });
  const pressable = pressableOn(drawing, situation.header.game, view, scene);
  return linked(drawing, pressable, picks, display.width ?? USUAL_WIDTH);
}

/** The buttons alone, for a game whose board is seldom shown. */
export function buttonRows(situation: Situation, viewer: Viewer): Output {
  return situation.present(viewer, true, (view, scene) =>
    art(pictureOf(situation, view, scene, []).buttons),
  );
}

const unwrapping = memoize((screen: Display): Display => ({
  ...screen,
  width: null,
  links: false,
}));
const withMarks = memoize((display: Display): Display => ({ ...display, marks: true }));

/**
 * The drawing with its guide beside it. Short of rows it gives up the empty row above, then its
 * large form, and last the guide.
 */
function fitted(
  situation: Situation,
  viewer: Viewer,
  { mode, brief, room: allRoom, picks = [] }: BoardRequest,
  display: Display,
): { readonly rows: readonly Line[]; readonly hasGuide: boolean } {
  const [view, scene] = [situation.view(viewer), situation.scene(viewer, brief, display)];
  const usual = pictureOf(situation, view, scene, picks);
  const room = allRoom - usual.buttons.length;
  const { drawing, buttons } =
    brief || usual.drawing.length <= room
      ? usual
      : pictureOf(situation, view, { ...scene, brief: true }, picks);
  const paintedRows = drawing.map((row) => painted(row, display));
  const widest = paintedRows.reduce((most, { width }) => Math.max(most, width), 0);
  // One column stays free: some terminals add an empty row after a line that fills them.
  const beside = (display.width ?? USUAL_WIDTH) - 1 - widest - 2 * GAP;
  const width = Math.min(WIDEST_GUIDE, Math.floor(beside / 2));
  const flanks =
    mode === 'none' || width < NARROWEST_GUIDE
      ? null
      : flanksOf(situation, situation.header.game.presentation.guide(view, scene), display, width);
  const hasGuide =
    flanks !== null &&
    Math.max(flanks.left.length, flanks.right.length) <= Math.max(room, drawing.length);
  const texts = hasGuide
    ? flanked(paintedRows, widest, flanks)
    : paintedRows.map(({ text }) => text);
  const rows: Line[] = texts.length < room ? [[]] : [];
  // Their escapes are in already, so from here on they pass as they are.
  for (const text of texts) rows.push([span(text)]);
  return { rows: rows.concat(buttons), hasGuide };
}

function withoutRepeats(prose: Output, news: Output, display: Display): Output {
  const said = new Set(layOut(news, display).map(plainText));
  return art(layOut(prose, display).filter((row) => !said.has(plainText(row))));
}

/** The drawn board, or for a screen reader its prose, and the rows that the drawing takes. */
function boardOn(
  situation: Situation,
  viewer: Viewer,
  request: BoardRequest,
  display: Display,
): { readonly output: Output; readonly rows: number } {
  const { presentation } = situation.header.game;
  const { mode, brief, news = [] } = request;
  const above = mode === 'always' ? guideInProse(situation, viewer, brief) : [];
  if (display.reader) {
    const prose = presentation.describe(
      situation.view(viewer),
      situation.scene(viewer, brief, display),
    );
    return { output: [above, withoutRepeats(prose, news, display)], rows: 0 };
  }
  const { rows, hasGuide } = fitted(situation, viewer, request, display);
  return { output: hasGuide ? art(rows) : [above, art(rows)], rows: rows.length };
}

export function board(
  situation: Situation,
  viewer: Viewer,
  mode: GuideMode,
  brief: boolean,
  room: number = Infinity,
  picks: readonly number[] = [],
): Output {
  return (display) => boardOn(situation, viewer, { mode, brief, room, picks }, display).output;
}

interface ShownBoard {
  readonly speech: Speech;
  readonly rows: number;
}

/** One position's boards, each drawn once however many followers are to see it. */
export class Boards {
  private readonly drawn = new Map<Display, Map<string, ShownBoard>>();

  constructor(private readonly situation: Situation) {}

  for(viewer: Viewer, request: BoardRequest, display: Display): ShownBoard {
    const { situation, drawn } = this;
    const { presentation } = situation.header.game;
    const isSame = presentation.sameForAll ?? presentation.isSameForAll?.(situation.view(viewer));
    const isCommon = isSame && !display.reader && !display.links;
    const key = `${isCommon ? 'all' : viewer} ${request.mode} ${request.brief} ${request.room}`;
    const known = drawn.get(display) ?? new Map<string, ShownBoard>();
    let shown = known.get(key);
    if (shown) return shown;
    const { output, rows } = boardOn(situation, viewer, request, display);
    shown = { speech: new Speech(output), rows };
    drawn.set(display, known.set(key, shown));
    return shown;
  }
}

/** Whose turn it is and the time left, or null when nobody is on a clock. */
export function turnLine(
  situation: Situation,
  viewer: Viewer,
  msLeft: (seat: Seat) => number | null,
): Text | null {
  const onClock = situation.waiting.filter(({ ms }) => ms !== null).map(({ seat }) => seat);
  const own = viewer !== 'watcher' && onClock.includes(viewer);
  const seat = own ? viewer : onClock[0];
  if (seat === undefined) return null;
  const count = Math.ceil((msLeft(seat) ?? 0) / SECOND);
  const names = onClock.map((each) => itemAt(situation.names, each));
  return msg(own ? 'match.your-turn' : 'match.their-turn', { count, names });
}

/** The board and its guide for a client that lays them out itself, so nothing is wrapped. */
export function boardMessage(
  situation: Situation,
  viewer: Viewer,
  screen: Display,
  wanted: { readonly guide: boolean; readonly brief: boolean; readonly marks: boolean },
): { readonly board: MatchBoard; readonly pressable: Pressable } {
  const { id, game, module } = situation.header;
  const display = wanted.marks ? withMarks(unwrapping(screen)) : unwrapping(screen);
  const [view, scene] = [situation.view(viewer), situation.scene(viewer, wanted.brief, display)];
  const sides = wanted.guide ? guideSides(situation, game.presentation.guide(view, scene)) : [];
  const plain = (text: Text): string => display.catalogue.plain(text);
  const drawing = drawingOf(situation, view, scene);
  const pressable = wanted.marks ? pressableOn(drawing, game, view, scene) : NOTHING_TO_PRESS;
  const board = {
    id,
    title: plain(verbatim(module.displayName)),
    lines: render(art(drawing), display),
    guide: sides.map(([title, texts]) => ({
      title: plain(msg(title)),
      lines: render(
        texts.map((text) => withCommandsMarked(text, display)),
        display,
      ),
    })),
  };
  return { board, pressable };
}

/** Characters. A list that is read aloud on every turn has to be shorter. */
const LONGEST = { seen: 150, heard: 70 };
/** Of a list that is too long, its two ends: a game's verbs tend to come first or last. */
const KEPT_AT_EACH_END = 3;

/** The moves now possible, for a match that lists them unasked. */
export function moveList(moves: readonly string[]): Output {
  return ({ reader }) => {
    const more = moves.length - 2 * KEPT_AT_EACH_END;
    const fits = moves.join(', ').length <= (reader ? LONGEST.heard : LONGEST.seen);
    if (fits || more <= 1) return hanging(msg('match.moves', { moves }));
    const ends = [...moves.slice(0, KEPT_AT_EACH_END), ...moves.slice(-KEPT_AT_EACH_END)];
    return hanging(msg('match.some-moves', { moves: ends, more }));
  };
}
