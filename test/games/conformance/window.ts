import { describe, expect, it } from 'vitest';
import { HOUR } from '../../../src/base/duration.js';
import { range, sum } from '../../../src/base/lists.js';
import { blockWidth } from '../../../src/base/text/layout.js';
import { plainText } from '../../../src/base/text/line.js';
import { type Language, LANGUAGES } from '../../../src/base/text/message.js';
import { widthOf } from '../../../src/base/text/width.js';
import { TABLE_GAMES } from '../../../src/games/catalogue.js';
import { TABLE_WIDTH } from '../../../src/games/kit/cards/draw.js';
import { drawingOf } from '../../../src/rooms/matches/audience/board.js';
import { seatCounts } from '../../../src/rooms/tables/catalogue.js';
import { shippedModule } from '../../support/games/modules.js';
import { seededRng } from '../../support/games/rng.js';
import { startMud, type TestMud, type TestPlayer } from '../../support/mud.js';

const WINDOW = { width: 80, height: 24 };

/** Of the longest that a name may be, so that columns and sentences are at their widest. */
export const NAMES = [
  'Maximiliano',
  'Bernardette',
  'Constantino',
  'Dionisiaca',
  'Evangelina',
  'Florentino',
  'Guillermina',
  'Hermenegil',
].map((name) => name.padEnd(16, 'a'));

export const SENSES = [
  ['fits 80×24', false],
  ['says no drawing, card code or hash to a reader', true],
] as const;

/** Box lines, blocks, shapes and pieces; gaps that line up columns; rules made of signs. */
const DRAWING = /[\u2500-\u27bf]|\S {3,}\S|[-=_*#|+]{3,}/;
/** `7o`, `12e`, `Kh`. In Battleship and chess a letter comes first, so no square is taken for one. */
const CARD_CODE = /(?<![\p{L}\d])(?:(?:[1-9]|1[0-2])[oceb]|(?:[2-9]|10|[JQK])[hdcs])(?![\p{L}\d])/u;
const HASH = /[0-9a-f]{32}/;
const MOST_STEPS = 120;

/** A player at a terminal of 80×24, or with a screen reader, and all that they have been sent. */
export class Onlooker {
  readonly faults = new Map<string, string>();
  /** How many times the window or the words were looked at. */
  checks = 0;
  private text = '';
  private sent = '';
  /** Where the last board begins, and the news of the last input. */
  private boardAt: number | null = null;
  private newsAt = 0;
  private isOpening = false;

  constructor(
    readonly name: string,
    readonly player: TestPlayer,
    readonly language: Language,
    readonly reader: boolean,
  ) {}

  /** The echo of the line ends the prompt's row, as on a terminal. */
  async type(line: string) {
    this.text += `${this.player.read()}${line}\n`;
    return this.player.command(line);
  }

  /** Takes in what has arrived. `drawing` is the board as it now stands. */
  takeIn(drawing: readonly string[], isOpening = false) {
    const sent = (this.sent = this.player.read());
    if (sent === '') return;
    const start = this.text.length;
    this.isOpening = isOpening;
    this.text += sent;
    const top = topOf(drawing, sent);
    if (top !== null) this.boardAt = start + top;
    // An opening has no last move, and its introduction may scroll away.
    this.newsAt = isOpening ? (this.boardAt ?? start) : start + sent.search(/[^\n]|$/);
    if (this.reader) this.listen(sent);
  }

  /** Another form in which the board may have come in what was last taken in. */
  alsoFind(drawing: readonly string[]) {
    const start = this.text.length - this.sent.length;
    const top = (this.boardAt ?? -1) < start ? topOf(drawing, this.sent) : null;
    if (top === null) return;
    this.boardAt = start + top;
    if (this.isOpening) this.newsAt = this.boardAt;
  }

  /** Takes in what follows the last news and must not push it off, and looks again. */
  takeInMore(moment: string) {
    const { newsAt } = this;
    this.takeIn([]);
    this.newsAt = newsAt;
    this.look(moment);
  }

  /** The last board, the last news and the prompt must all be in the window. */
  look(moment: string) {
    if (this.reader) return;
    this.checks++;
    const rows = this.text.slice(Math.min(this.boardAt ?? Infinity, this.newsAt)).split('\n');
    const wide = rows.find((row) => widthOf(row) > WINDOW.width);
    if (wide) this.faults.set('too wide', wide);
    const shown = `${rows.length} rows:\n${rows.join('\n')}`;
    const worst = parseInt(this.faults.get(moment) ?? `${WINDOW.height}`);
    if (rows.length > worst) this.faults.set(moment, shown);
  }

  private listen(sent: string) {
    this.checks++;
    for (const [kind, pattern] of Object.entries({ DRAWING, CARD_CODE, HASH })) {
      const row = sent.split('\n').find((each) => pattern.test(each));
      if (row) this.faults.set(kind, row);
    }
  }
}

/** Where the last whole copy of a drawing begins in a text, which may have a guide beside it. */
function topOf(drawing: readonly string[], text: string) {
  if (drawing.length === 0) return null;
  const rows = text.split('\n');
  const top = rows.findLastIndex((_row, at) =>
    drawing.every((part, down) => rows[at + down]?.includes(part.trimEnd())),
  );
  return top < 0 ? null : sum(rows.slice(0, top).map((row) => row.length + 1));
}

export async function onlooker(mud: TestMud, name: string, language: Language, reader: boolean) {
  const player = await mud.player(name, { trusted: true, terminal: { ...WINDOW, reader } });
  await player.type(`idioma ${language}`);
  return new Onlooker(name, player, language, reader);
}

/**
 * Follows the match that these people have just sat down to, an input at a time, with their moves
 * chosen by the easiest bot. A match that drags on is ended as by a time cap.
 */
export async function follow(mud: TestMud, people: readonly Onlooker[], seed: number) {
  const { players, matches, units } = mud.server;
  const { match } = matches.seatOf(players.named(people[0]!.name)!)!;
  const { game } = match.plan;
  const rng = seededRng(seed);
  const seatOf = ({ name }: Onlooker) => match.situation.names.indexOf(name);
  const isUp = (person: Onlooker) =>
    !match.isOver() && match.situation.waiting.some(({ seat }) => seat === seatOf(person));
  const observe = (isOpening = false) => {
    for (const person of people) {
      const { situation } = match;
      const [seat, { screen }] = [seatOf(person), players.named(person.name)!.session!];
      const scene = situation.scene(seat, false, screen);
      const isDrawn = !person.reader && !game.presentation.look;
      const drawing = isDrawn ? drawingOf(situation, situation.view(seat), scene) : [];
      person.takeIn(drawing.map(plainText), isOpening);
      if (TABLE_GAMES.includes(game) && blockWidth(drawing) > TABLE_WIDTH)
        person.faults.set('no room for the guide', `\n${drawing.map(plainText).join('\n')}`);
      // A board that is short of rows comes in its small form.
      if (isDrawn)
        person.alsoFind(
          drawingOf(situation, situation.view(seat), { ...scene, brief: true }).map(plainText),
        );
      if (match.isOver()) person.look('at the end');
      else if (isUp(person)) person.look('on its turn');
    }
  };

  observe(true);
  for (let step = 0; !match.isOver(); step++) {
    const { situation, position } = match;
    const [mover] = people.filter(isUp);
    const view = mover && situation.view(seatOf(mover));
    const move = mover ? game.bot.choose(view, 'facil', rng) : null;
    if (step === MOST_STEPS) units.run('test', () => void match.end('cap'));
    else if (mover && move !== null)
      await mover.type(`jugar ${game.notation.print(move, view, situation)}`);
    while (match.position === position && !match.isOver()) {
      if (!mud.clock.runNext(mud.clock.now() + HOUR)) throw new Error('The match is stuck');
      await mud.settle();
    }
    await mud.settle();
    observe();
  }
}

export function expectNoFaults(people: readonly Onlooker[]) {
  const faults = people.flatMap(({ name, language, faults }) =>
    [...faults].map(([kind, shown]) => `${name} (${language}), ${kind}: ${shown}`),
  );
  expect(faults.join('\n\n')).toBe('');
  for (const { checks } of people) expect(checks).toBeGreaterThan(0);
}

export async function untilSeated(mud: TestMud, { name }: Onlooker) {
  const { matches, players } = mud.server;
  while (!matches.seatOf(players.named(name)!)) {
    if (!mud.clock.runNext(mud.clock.now() + HOUR)) throw new Error('No match begins');
    await mud.settle();
  }
}

export function describeTables(games: typeof TABLE_GAMES) {
  describe.each(games)('a table of $id', (game) => {
    it.each(SENSES)('%s, at every seat count and in every language', async (_what, reader) => {
      const mud = await startMud();
      const counts = seatCounts({ game, module: shippedModule(game) });
      const everyone = [];
      for (const seat of range(Math.max(...counts)))
        everyone.push(
          await onlooker(mud, NAMES[seat]!, LANGUAGES[seat % LANGUAGES.length]!, reader),
        );
      for (const seats of counts) {
        const people = everyone.slice(0, seats);
        const [host, ...guests] = people;
        await host!.type(`${game.id} duelo ${guests.map(({ name }) => name).join(' ')} 10`);
        for (const guest of guests) expect(await guest.type('aceptar')).toMatchObject({ ok: true });
        await untilSeated(mud, host!);
        await follow(mud, people, seats);
      }
      expectNoFaults(everyone);
    });
  });
}
