import { itemAt, range } from '../../../base/lists.js';
import { unwrapped } from '../../../base/marks.js';
import { LANGUAGES, verbatim } from '../../../base/text/message.js';
import { fold } from '../../../base/words.js';
import type { Game } from '../../../games/engine/game.js';
import { asMove, type Choice, type Typist, worded } from '../../../games/engine/notation.js';
import type { Scene } from '../../../games/engine/presentation.js';
import { moveInWords } from '../../../games/engine/typed-line.js';

// Asking a player which move they meant.
import isEqual from 'fast-deep-equal';

/** No game numbers more of its moves than this. */
const HIGHEST_NUMBER = 100;

export interface Asking {
  readonly game: Game;
  readonly view: unknown;
  readonly scene: Scene<unknown>;
  readonly typist: Typist;
}

/**
 * The moves as a choice. Where each can be typed as a number, that is its key: `2` must not play
 * column 7 for being second in the list.
 */
export function choicesOf(
  moves: readonly unknown[],
  { game: { notation }, view, scene, typist }: Asking,
): Choice<unknown>[] {
  const numbered = range(HIGHEST_NUMBER + 1).map((number) =>
    notation.parse(String(number), view, typist),
  );
  const keys = moves.map((move) => numbered.findIndex((read) => isEqual(read, asMove(move))));
  // In dominoes `45` is a tile, and no number.
  const hasKeys = numbered[1] !== null && keys.every((key) => key > 0);
  const choices = moves.map((move, place) => ({
    move,
    label: verbatim(moveInWords(notation, move, view, scene)),
    key: hasKeys ? itemAt(keys, place) : place + 1,
  }));
  return choices.sort((one, other) => one.key - other.key);
}

/** Whether the line is the move just as it is printed, but for its marks. */
export function isPrintedAs(line: string, move: unknown, asking: Asking): boolean {
  const {
    game: { notation },
    view,
    typist,
  } = asking;
  const printed = notation.print(move, view, typist);
  const typed = fold(unwrapped(line));
  return LANGUAGES.some((language) => fold(worded(notation, printed, view, language)) === typed);
}
