import { fold, splitWords } from '../../../base/words.js';
import { asMove, type Notation, type TableWords } from '../../engine/notation.js';
import { type Hand, HANDS, type View } from './rules.js';

/** The first is the printed one. */
const WORDS: Readonly<Record<Hand, readonly [string, ...string[]]>> = {
  rock: ['piedra', 'roca', 'rock', 'stone', '1'],
  paper: ['papel', 'paper', '2'],
  scissors: ['tijera', 'tijeras', 'scissors', 'scissor', '3'],
};
const VERBS = new Set(['sacar', 'saco', 'elegir', 'elijo', 'choose', 'pick']);

export function handName(hand: Hand): string {
  return WORDS[hand][0];
}

const HAND_CUES: Readonly<Record<Hand, string>> = {
  rock: 'roca pedrusco puno stone fist',
  paper: 'hoja palma abierta sheet',
  scissors: 'cortar dedos cut snip',
};

const tableWords: TableWords<Hand, View> = {
  fillers: splitWords('saco saca tiro tirar una un unas las throw'),
  cues: (hand) => HAND_CUES[hand],
};

export const notation: Notation<Hand, View> = {
  tableWords,
  parse(line) {
    const words = splitWords(fold(line).replace(/[¡!.]/g, ''));
    const typed = words.slice(VERBS.has(words[0] ?? '') ? 1 : 0).join(' ');
    const hand = HANDS.find((each) => WORDS[each].includes(typed));
    return hand ? asMove(hand) : null;
  },
  english: () => ({ piedra: 'rock', papel: 'paper', tijera: 'scissors' }),
  print: handName,
};
