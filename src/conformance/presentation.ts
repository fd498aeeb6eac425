import assert from 'node:assert/strict';
import { Refusal } from '../base/refusal.js';
import { blockWidth } from '../base/text/layout.js';
import { type Line, plainText } from '../base/text/line.js';
import { LANGUAGES } from '../base/text/message.js';
import { type Display, type Output, render, USUAL_WIDTH } from '../base/text/output.js';
import type { Position } from '../games/engine/position.js';
import type { Scene } from '../games/engine/presentation.js';
import type { Viewer } from '../games/engine/rules.js';
import { eventsFor } from '../games/engine/step.js';
import { type Properties, sample, type Screen, type Trial } from './trial.js';

const ARGUMENTS = ['', '1', 'a', 'b2', '99', '__proto__'];
/** Each sight asks with one argument in this many. */
const ARGUMENT_ROUND = 3;
/** Box lines, blocks, shapes and pieces; gaps that line up columns; rules made of signs. */
const DECORATION = /[\u2500-\u27bf]|\S {3,}\S|[-=_*#|+]{3,}/;
/** Anything but ASCII and the letters and marks of Spanish words. */
const BEYOND_ASCII = /[^ -~¿¡À-ÖØ-öø-ÿ]/;

/** The same screen in each language. */
function inEachLanguage(...screens: Screen[]): Screen[] {
  return LANGUAGES.flatMap((language) => screens.map((screen) => ({ ...screen, language })));
}

/** What one viewer has in front of them. */
class Sight {
  readonly view: unknown;
  readonly scene: Scene<unknown>;

  constructor(
    private readonly trial: Trial,
    readonly position: Position,
    viewer: Viewer,
    { brief = false, ...screen }: Screen,
    /** What follows each question that it asks. */
    private readonly asked: readonly string[],
  ) {
    const { look } = trial.subject.module;
    this.view = trial.view(position, viewer);
    this.scene = { viewer, names: position.names, look, display: trial.display(screen), brief };
  }

  get board(): readonly Line[] {
    return this.trial.game.presentation.draw(this.view, this.scene);
  }

  /** All that can be said to this viewer, but the drawn board. */
  get words(): Output[] {
    const { view, scene, position } = this;
    const { presentation, rules } = this.trial.game;
    const events = eventsFor(position.events, scene.viewer);
    const { howToPlay, howToWin } = presentation.guide(view, scene);
    const answers = Object.values(presentation.answers())
      .flatMap((answer) => this.asked.map((argument) => answer(view, scene, argument)))
      .map((output) => (output instanceof Refusal ? output.message : output));
    const isFinal = scene.viewer === 'watcher' && rules.outcome(position.state) !== null;
    return [
      presentation.describe(view, scene),
      events.length > 0 ? presentation.narrate(events, view, scene) : [],
      presentation.look?.(view, scene) ?? [],
      presentation.prompt?.(view, scene) ?? [],
      (isFinal && presentation.summary?.(view, scene)) || [],
      ...[howToPlay, howToWin, answers],
    ];
  }
}

function* sights(
  trial: Trial,
  screens: readonly Screen[],
  positions: readonly Position[] = trial.positions,
): Generator<Sight> {
  let count = 0;
  for (const [index, position] of positions.entries()) {
    for (const [place, viewer] of trial.viewers(position).entries()) {
      // Arguments take turns, and slip a place each round so as not to keep step with the screens.
      for (const screen of trial.share(screens, index + place)) {
        const turn = count + Math.floor(count / ARGUMENTS.length);
        count++;
        const asked = ARGUMENTS.filter((_argument, at) => (at + turn) % ARGUMENT_ROUND === 0);
        yield new Sight(trial, position, viewer, screen, asked);
      }
    }
  }
}

/** The sampled positions, and those that the first one's early ends lead to. */
function withEarlyEnds(trial: Trial): Position[] {
  const early = trial.unfinished.slice(0, 1).flatMap((position) => trial.interruptions(position));
  return [...trial.positions, ...early.flatMap((next) => (next instanceof Refusal ? [] : next))];
}

function hasArt(output: Output, display: Display): boolean {
  if (typeof output === 'function') return hasArt(output(display), display);
  return Array.isArray(output)
    ? output.some((part: Output) => hasArt(part, display))
    : 'art' in output;
}

function checkRows(rows: readonly string[], unwanted: RegExp, fault: string): void {
  const found = rows.find((row) => unwanted.test(row));
  assert.equal(found, undefined, `${fault}: ${found ?? ''}`);
}

export const PRESENTATION: Properties = {
  'everything reads in every language, for every seat and a watcher'(trial) {
    for (const { words, scene } of sights(trial, inEachLanguage({}), withEarlyEnds(trial))) {
      checkRows(render(words, scene.display), /undefined|NaN|\[object/, 'a value is missing');
    }
  },

  'every refusal and every reason for an end is in every language'(trial) {
    const { id, rules } = trial.game;
    const { strayMoves } = trial;
    const results = trial.unfinished.flatMap((position) => [
      ...trial.interruptions(position),
      ...sample(trial.seats(position), 2).flatMap((seat) =>
        strayMoves.map((move) => trial.attempt(position, { kind: 'move', seat, move })),
      ),
    ]);
    for (const result of [...results, ...trial.positions, ...trial.playedBy('absent').positions]) {
      for (const catalogue of Object.values(trial.catalogues)) {
        if (result instanceof Refusal) {
          assert.notEqual(catalogue.plain(result.message), '');
          continue;
        }
        const reason = rules.outcome(result.state)?.reason;
        if (reason === undefined) continue;
        const isWorded = [id, 'common'].some((file) => catalogue.has(`${file}.reasons.${reason}`));
        assert.ok(isWorded, `the reason "${reason}" has no words`);
      }
    }
  },

  'a screen reader gets no art'(trial) {
    const screens = [{ reader: true }, { reader: true, brief: true, language: 'en' }] as const;
    for (const { words, scene } of sights(trial, screens)) {
      assert.ok(!hasArt(words, scene.display), 'a reader is sent art');
      checkRows(render(words, scene.display), DECORATION, 'a reader is sent decoration');
    }
  },

  'boards fit 80 columns, and are ASCII where there is no Unicode'(trial) {
    const screens = inEachLanguage(
      { color: true },
      { unicode: false },
      { unicode: false, brief: true },
    );
    for (const { board, scene } of sights(trial, screens)) {
      assert.ok(blockWidth(board) <= USUAL_WIDTH, `a board is ${blockWidth(board)} columns wide`);
      if (!scene.display.unicode) checkRows(board.map(plainText), BEYOND_ASCII, 'not ASCII');
    }
  },

  'views that differ still differ without colour, in ASCII'(trial) {
    // The moves of one position lead to the views that are most alike.
    const siblings = trial.unfinished.flatMap((position) =>
      sample(trial.game.rules.waiting(position.state), 1).flatMap(({ seat }) =>
        sample(trial.legal(position, seat), 4).map((move) =>
          trial.after(position, { kind: 'move', seat, move }),
        ),
      ),
    );
    const shown = new Map<string, unknown>();
    const positions = [...trial.positions, ...siblings];
    for (const { board, view, scene } of sights(trial, [{ unicode: false }], positions)) {
      const picture = `${scene.viewer}:\n${board.map(plainText).join('\n')}`;
      const meaning = trial.subject.depicted ? trial.subject.depicted(view) : view;
      if (!shown.has(picture)) shown.set(picture, meaning);
      assert.deepEqual(meaning, shown.get(picture), `two views look alike to ${picture}`);
    }
  },

  'a board said to be the same for all is so'(trial) {
    const { presentation } = trial.game;
    for (const position of trial.positions) {
      const seen = trial.game.rules.view(position.state, 'watcher');
      if (!(presentation.sameForAll ?? presentation.isSameForAll?.(seen))) continue;
      const [first, ...others] = trial.viewers(position).map((viewer) => {
        const { board, view, scene } = new Sight(trial, position, viewer, { color: true }, []);
        const sent = presentation.sameForAll && presentation.toGmcp(view, scene);
        return [board, presentation.guide(view, scene), sent];
      });
      for (const other of others)
        assert.deepEqual(other, first, 'two viewers see different boards');
    }
  },

  'a board does not depend on those drawn before it'(trial) {
    const { presentation } = trial.game;
    const display = trial.display({ color: true });
    for (const position of trial.positions) {
      for (const viewer of trial.viewers(position)) {
        const { board, view, scene } = new Sight(trial, position, viewer, { color: true }, []);
        assert.deepEqual(presentation.draw(view, { ...scene, display }), board);
      }
    }
  },

  'its sounds are in its module file'(trial) {
    const positions = trial.variedPlay.flatMap((playout) => playout.positions);
    for (const position of positions) {
      for (const viewer of trial.viewers(position)) {
        for (const event of eventsFor(position.events, viewer)) {
          const name = trial.game.presentation.sound?.(event, viewer) ?? null;
          const exists = name === null || Object.hasOwn(trial.subject.module.sounds, name);
          assert.ok(exists, `there is no sound "${name}"`);
        }
      }
    }
  },

  'its GMCP view holds only what JSON can carry'(trial) {
    for (const { view, position } of sights(trial, [{}])) {
      JSON.stringify(trial.game.presentation.toGmcp(view, position), (key, value: unknown) => {
        const isLost =
          typeof value === 'number'
            ? !Number.isFinite(value)
            : typeof value === 'function' || value instanceof Map || value instanceof Set;
        assert.ok(!isLost, `"${key}" is lost in JSON`);
        return value;
      });
    }
  },
};
