import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { type Language, LANGUAGES } from '../base/text/message.js';
import { guessMoves } from '../games/engine/guess.js';
import { worded } from '../games/engine/notation.js';
import type { Scene } from '../games/engine/presentation.js';
import { howToMove, readTyped } from '../games/engine/typed-line.js';
import { type Properties, sample, type Trial } from './trial.js';

const WRAPPERS = ['_', '_.', '¡_!', '¿_?', '"_"', "'_'", '“_”', '«_».', '  _  '];
const FILLERS = {
  es: ['jugar _', 'juego _', 'muevo _', 'pongo en _', 'Bueno, voy a jugar _.', '_, por favor'],
  en: ['play _', 'move _', 'place _', "I'll play _", 'ok, _!', '_ please'],
};
const NOT_MOVES = ['xyzzy', 'qué hago', 'no sé', 'decir hola', 'ayuda', 'abandonar', 'tablero'];
interface Turn {
  readonly view: unknown;
  readonly language: Language;
  readonly scene: Scene<unknown>;
  readonly legal: readonly unknown[];
  readonly write: (move: unknown) => string;
  readonly read: (line: string) => unknown;
}

function* turns(trial: Trial): Generator<Turn> {
  const { notation, rules } = trial.game;
  for (const position of trial.unfinished) {
    for (const { seat } of sample(rules.waiting(position.state), 2)) {
      const view = trial.view(position, seat);
      const { names } = position;
      for (const language of LANGUAGES) {
        yield {
          view,
          language,
          scene: {
            names,
            viewer: seat,
            look: trial.subject.module.look,
            display: trial.display({ language }),
            brief: false,
          },
          legal: trial.legal(position, seat),
          write: (move: unknown) =>
            worded(notation, notation.print(move, view, position), view, language),
          read: (line: string) => readTyped(notation, line, view, { names, language }),
        };
      }
    }
  }
}

export const TYPED: Properties = {
  'a legal move is still that move inside each wrapper and filler'(trial) {
    for (const { legal, write, read, language } of turns(trial)) {
      for (const move of sample(legal, 4)) {
        const written = write(move);
        const lines = [...WRAPPERS, ...FILLERS[language]].map((form) => form.replace('_', written));
        for (const line of [...lines, written.replaceAll('-', '–')])
          assert.deepEqual(read(line), { kind: 'move', move }, `"${line}" in ${language}`);
      }
    }
  },

  'a move among unknown words is guessed, unless it is denied'(trial) {
    for (const { view, scene, legal, write, language } of turns(trial)) {
      const guess = (line: string): unknown[] =>
        guessMoves(trial.game, line, view, { names: scene.names, language });
      for (const move of sample(legal, 1)) {
        // In a sentence, `a` is a word.
        if (!/^[a-z]$/.test(write(move)))
          assert.deepEqual(guess(`xyzzy ${write(move)} plugh`), [move], write(move));
        // Denying a denial leaves one, and `no` alone may decline.
        if (write(move).startsWith('no ')) continue;
        const denied = guess(`xyzzy no ${write(move)}`);
        assert.ok(!denied.some((each) => isDeepStrictEqual(each, move)), `no ${write(move)}`);
      }
    }
  },

  'a move that is denied is not played'(trial) {
    for (const { legal, write, read } of turns(trial)) {
      for (const move of sample(legal, 4)) {
        for (const line of [`no juego ${write(move)}`, `I don't play ${write(move)}`])
          assert.notDeepEqual(read(line), { kind: 'move', move }, `"${line}" is played`);
      }
    }
  },

  'a line that is no move gets an example that is legal now'(trial) {
    for (const { view, scene, legal, read } of turns(trial)) {
      for (const line of NOT_MOVES) assert.equal(read(line), null, `"${line}" is taken`);
      if (legal.length === 0) continue;
      const hint = howToMove(trial.game, view, scene);
      assert.ok(hint, 'no hint');
      const example = hint.message.params?.example;
      assert.ok(typeof example === 'string', 'the hint has no example');
      const meant = read(example);
      assert.ok(
        legal.some((move) => isDeepStrictEqual(meant, { kind: 'move', move })),
        `"${example}" is not legal`,
      );
      assert.doesNotMatch(example, /\b\d+[oceb]\b/, 'a card is given by its code');
      assert.ok(scene.display.catalogue.plain(hint.message).includes(example));
    }
  },
};
