// The faces of a die in words, as they are typed and as they are told.
import { type Text, msg } from '../../base/text/message.js';
import { type Die, FACES } from './dice.js';

const ONE_DIE = [
  ['uno', 'as', 'one', 'ace'],
  ['dos', 'two'],
  ['tres', 'three'],
  ['cuatro', 'four'],
  ['cinco', 'five'],
  ['seis', 'six'],
];
const SEVERAL_DICE = [
  ['unos', 'ases', 'ones', 'aces'],
  ['doses', 'twos'],
  ['treses', 'threes'],
  ['cuatros', 'fours'],
  ['cincos', 'fives'],
  ['seises', 'sixes'],
];

/** `5`, `cinco` or `five`, already folded. */
export function parseFace(word: string): Die | null {
  return FACES.find((face) => word === String(face) || ONE_DIE[face - 1]?.includes(word)) ?? null;
}

/** The words for several dice of a face, between spaces. */
export function facePlurals(face: number): string {
  return SEVERAL_DICE[face - 1]?.join(' ') ?? '';
}

/** `cincos`, `fives` or `5s`, already folded. */
export function parsePluralFace(word: string): Die | null {
  return (
    FACES.find((face) => word === `${face}s` || SEVERAL_DICE[face - 1]?.includes(word)) ?? null
  );
}

/** "3 cincos". */
export function diceOfFace(count: number, face: Die): Text {
  return msg(`die-faces.face-${face}`, { count });
}
