import { DIRECTIONS, DIRECTION_NAMES, mapperName } from '../../base/directions.js';
import { type Line, line, plainText, span } from '../../base/text/line.js';
import { fold } from '../../base/words.js';
import { printable } from './kit/ansi.js';
import type { Words } from './kit/words.js';
import type { Situation } from './situation.js';
import { movesThrough } from './squares.js';

export interface Choice {
  readonly label: Line;
  /** What choosing it types. */
  readonly typed: string;
  readonly isMove?: true;
}

export interface Choices {
  readonly title: Line;
  readonly options: readonly Choice[];
}

const BACK_KEY = '0';

function plainChoice(typed: string): Choice {
  return { label: [span(printable(typed))], typed };
}

function menuChoice(key: string, label: string): Choice {
  return { label: line(span(key, { bold: true }), ' ', printable(label)), typed: key };
}

function exitsIn({ room, language }: Situation): string[] {
  const open = DIRECTIONS.filter((direction) => room?.exits[mapperName(direction)] !== undefined);
  return open.map((direction) => DIRECTION_NAMES[direction][language][0]);
}

/** What can be clicked now. Moves narrow down to those that fit the line or the picked squares. */
export function choicesIn(situation: Situation, typed: string, words: Words): Choices {
  const { menu, match, picked } = situation;
  const word = (key: string): string => plainText(words(key));
  if (menu) {
    const options = menu.options.map(({ key, label, folder }) =>
      menuChoice(key, folder ? `${label}/` : label),
    );
    const back = menuChoice(BACK_KEY, word('back'));
    return { title: [span(printable(menu.title))], options: [...options, back] };
  }
  if (situation.isConfirming) {
    return { title: words('answer'), options: ['agree', 'decline'].map(word).map(plainChoice) };
  }
  if (match) {
    const moves = movesThrough(match.legal, picked);
    const fitting = moves.filter((move) => fold(move).startsWith(fold(typed)));
    const listed = fitting.length > 0 ? fitting : moves;
    const options = listed.map((move): Choice => ({ ...plainChoice(move), isMove: true }));
    return { title: words('moves'), options };
  }
  return { title: words('exits'), options: exitsIn(situation).map(plainChoice) };
}

/** What Tab offers: menu options by name, then moves, exits and commands. */
export function completionsIn(situation: Situation): string[] {
  const { menu, match, profile } = situation;
  return [
    ...(menu?.options.map(({ label }) => label) ?? []),
    ...(match?.legal ?? exitsIn(situation)),
    ...(profile?.commands ?? []),
  ].map(printable);
}
