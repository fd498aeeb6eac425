import { refuse } from '../../../base/refusal.js';
import { fold, parseWholeNumber, splitWords } from '../../../base/words.js';
import { asMove, type Notation, saying, type TableWords } from '../../engine/notation.js';
import { cuesIf } from '../../kit/cues.js';
import { DIE_FACES } from '../../kit/dice.js';
import { facePlurals, parseFace, parsePluralFace } from '../../kit/die-faces.js';
import type { Bid, Move } from './bids.js';
import type { View } from './rules.js';

const CALL = /^(?:mentira|mientes|mentiros[oa]|dudo|dudar|liar|lie|call)$/;
const BID = /^(?:p|pujar|pujo|apostar|apuesto|subir|subo|bid|raise)$/;
const FILLER = /^(?:a|de|del|dados?|x|to|of|dice)$/;
/** The counts that no face of a die names, from seven up. */
const HIGH_COUNTS = [
  ['siete', 'seven'],
  ['ocho', 'eight'],
  ['nueve', 'nine'],
  ['diez', 'ten'],
  ['once', 'eleven'],
  ['doce', 'twelve'],
];

function parseCount(word: string): number | null {
  const high = HIGH_COUNTS.findIndex((names) => names.includes(word));
  if (high >= 0) return DIE_FACES + 1 + high;
  return word === 'un' ? 1 : (parseWholeNumber(word) ?? parseFace(word));
}

function parseBid(words: readonly string[]): Bid | null {
  const [first = '', second = '', extra] = words.filter((word) => !FILLER.test(word));
  const count = parseCount(first);
  const face = parseFace(second) ?? parsePluralFace(second);
  return count === null || face === null || extra !== undefined ? null : { count, face };
}

function cues(move: Move, { bids }: View): string {
  if (move === 'call') {
    return `mentir mientes dudar farol trola bolazo verso cuento destapar levantar mostrar muestra ensenar
      ver no ni dont lying bluff bullshit bs doubt show`;
  }
  const last = bids.at(-1);
  const isOneMore = last?.face === move.face && last.count + 1 === move.count;
  return `${facePlurals(move.face)} ${cuesIf(move.count === 2, 'par pair')} ${cuesIf(isOneMore, 'subir mas otro 1 raise more')}`;
}

const tableWords: TableWords<Move, View> = {
  fillers: splitWords('hay menos al por lo there are is least at say'),
  sayings: [
    saying(
      "no (?:te |lo |me lo |te lo )?(?:creo|trago|compro)|(?:es|eso es) mentira|lo dudo|mentis|(?:me )?estas? (?:mintiendo|faroleando)|(?:eres|sos) (?:un |una )?mentiros[oa]|ni de broma|miente|falso|farol|desconfio|(?:i )?(?:don['’]?t believe (?:you|it)|doubt(?: it)?)|(?:you['’]?re|you are) (?:lying|bluffing|a liar)|(?:call )?(?:your )?bluff|challenge",
      'mentira',
    ),
    saying("(.+ [1-6])['’]?s", '$1'),
  ],
  hasRanks: true,
  cues,
};

export const notation: Notation<Move, View> = {
  tableWords,
  parse(line) {
    const words = splitWords(fold(line).replace(/[¡!,×*]|(?<=\d)x/g, ' '));
    if (CALL.test(words.join(' '))) return asMove('call');
    const [verb = '', ...rest] = words;
    const bid = parseBid(BID.test(verb) ? rest : words);
    if (bid) return asMove(bid);
    const isAttempt = BID.test(verb) || /^\d+(?: \d+)*$/.test(words.join(' '));
    return isAttempt ? refuse('bad-argument', 'liars-dice.which-bid') : null;
  },
  english: () => ({ mentira: 'liar', pujar: 'bid' }),
  print: (move) => (move === 'call' ? 'mentira' : `pujar ${move.count} ${move.face}`),
};
