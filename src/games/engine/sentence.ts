// A sentence as loose words, for guessing at a move.
import { distance } from 'fastest-levenshtein';
import { isLeadingFiller } from '../../base/fillers.js';
import { range } from '../../base/lists.js';
import { withDigits } from '../../base/number-words.js';
import { fold } from '../../base/words.js';

export interface Word {
  /** Folded, and in digits if it is a number. */
  readonly text: string;
  readonly clause: number;
  /** A `no` comes before it in its clause, or ends the line. */
  readonly isDenied: boolean;
}

const CLAUSE_GAP =
  /[,.](?!\d)|[;:!?¡¿…()]|\b(?:pero|sino|asi que|porque|que no(?= \w)|mejor|but|so|because)\b/;
const DENIAL = /^(?:no|ni|nunca|tampoco|not|never|dont|wont|cant|cannot)$/;
/** These hold a `no` and deny nothing. */
const IDIOMS =
  /\b(?:por que no|como no(?= *(?:[,.!]|$))|why not|no se(?= *[,.…])|a que no)\b|[,¿] *no *\?/g;
const QUESTION =
  /^\W*(?:(?:como|que|how|what)\b(?! (?:tal|about))[^!]*\?|(?:cual|cuant[oa]s?|quien|donde|which|who|where|why|como se|how do|que (?:hago|es|significa))\b)/;
/** `e2e4` is two squares, and `7o` one card. */
const TOKEN = /[a-z]+>\w+|\+\d|\d+\/\d|[a-z]\d+|\d+[a-z]\b|\d+|[a-z]+?(?=[a-z]\d|[^a-z]|$)/g;

const BY_SQUARE = String.raw`(?: (?:de|del|a|la|mi|su|tu|of|to|the|my|ficha|piedra|casilla|stone))* ([a-z]\d+)`;
const FROM_SQUARE = String.raw`\b([a-z]\d+) (?:hacia|para|pa|going|to the) (?:la )?`;
/** Words that mean something only together become one, which `kit/cues.ts` gives as a cue. */
const JOINED: readonly (readonly [RegExp, string])[] = [
  [new RegExp(String.raw`\b(?:derecha|right)(?= (?:de|of) )${BY_SQUARE}`, 'g'), 'right>$1'],
  [new RegExp(String.raw`\b(?:izquierda|left)(?= (?:de|of) )${BY_SQUARE}`, 'g'), 'left>$1'],
  [new RegExp(String.raw`\b(?:encima|arriba(?= de )|above)${BY_SQUARE}`, 'g'), 'above>$1'],
  [new RegExp(String.raw`\b(?:debajo|abajo(?= de )|below|under)${BY_SQUARE}`, 'g'), 'below>$1'],
  [
    new RegExp(
      String.raw`\b(?:(?:al lado|junto|pegad[oa]|cerca|next)(?= (?:a|de|to) )|beside|near)${BY_SQUARE}`,
      'g',
    ),
    'by>$1',
  ],
  [new RegExp(`${FROM_SQUARE}(derecha|right)`, 'g'), '$1 $2 right>$1'],
  [new RegExp(`${FROM_SQUARE}(izquierda|left)`, 'g'), '$1 $2 left>$1'],
  [new RegExp(`${FROM_SQUARE}(?:arriba|up)`, 'g'), '$1 above>$1'],
  [new RegExp(`${FROM_SQUARE}(?:abajo|down)`, 'g'), '$1 below>$1'],
  [/\b(?:columna|column|col|letra|letter|file) (?:de la )?([a-z]|\d+)\b/g, 'column>$1'],
  [/\b(?:([bcg])e|e(f)e|(h)ache|(j)ota|(k)a) (\d+)/g, '$1$2$3$4$5$6'],
  [/\b([b-h])[ -](?:file|column|(?=pawn))/g, 'column>$1 '],
  [/\b(peon|caballo|alfil|torre) del? (?:la )?(rey|dama|reina)\b/g, '$1 of>$2'],
  [/\b(king|queen)(?:s|side)? (pawn|knight|bishop|rook)\b/g, '$2 of>$1'],
  [/\b(peon) de (?:la )?([a-h])\b(?! ?\d)/g, '$1 column>$2'],
  [/\b(?:fila|row|renglon|rank) (\d+)/g, 'row>$1'],
  [/\b([b-df-hjk])[ -](\d+)\b/g, '$1$2'],
  [/(?<![\d] ?)\b(?:mas|plus) ([24])\b/g, '+$1'],
  [/(?<=\d)['’]?s\b|(?<=\d)(?:ra|da|ta|st|nd|rd|th)\b/g, ''],
];
/** As in `the left one`, where it is no number. */
const PRONOUN_ONE =
  /\b(this|that|the|the \w+(?<!number|column|piece|pawn|token|double|blank|one|two|three|four|five|six)) one\b/g;

export function tokensOf(text: string): string[] {
  return fold(text).match(TOKEN) ?? [];
}

/** Whether the line wants to be told something, as `¿cómo muevo el caballo?` does. */
export function asksSomething(line: string): boolean {
  return QUESTION.test(fold(line).replace(IDIOMS, ''));
}

export function wordsOf(line: string): Word[] {
  const plain = fold(line)
    .replace(/['’]/g, '')
    .replace(/([a-z])\1{2,}/g, '$1')
    .replace(IDIOMS, ',')
    .replace(PRONOUN_ONE, '$1')
    .replace(/(?<=[a-z]{2})(?<!ty)-(?=[a-z])/g, ' ');
  const words = plain.split(CLAUSE_GAP).flatMap((written, clause) => {
    const tokens = tokensOf(
      JOINED.reduce(
        (text, [pattern, joined]) => text.replace(pattern, joined),
        withDigits(written, { ordinals: false }),
      ),
    );
    const denial = tokens.findIndex((token) => DENIAL.test(token));
    return tokens.map((text, place) => ({ text, clause, isDenied: denial >= 0 && place > denial }));
  });
  const isTakenBack = DENIAL.test(words.at(-1)?.text ?? '');
  return words.map((word, place) =>
    isTakenBack && place < words.length - 1 ? { ...word, isDenied: true } : word,
  );
}

const ENDING =
  /(?:(?:[aei]r|ando|iendo|a|e)(?:[mts]e)?(?:l[aeo]s?)?|[aei]mos|are|[ae]n|(?:it|ill|ad|az|ot|etaz|[ai]mient)[oa]s?|[aeo]s?|ing|ed|s)$/;
const SHORTEST_STEM = 3;

/** `tiro`, `tirar`, `tíralos` and `tirada` have one stem. */
export function stemOf(word: string): string {
  if (!/^(?:no:)?[a-z]+$/.test(word)) return word;
  const kept = word.indexOf(':') + 1 + SHORTEST_STEM;
  return word.slice(0, kept) + word.slice(kept).replace(ENDING, '');
}

/** In a sentence, a shorter word that is one slip from a cue is usually just another word. */
const SHORTEST_IN_A_SENTENCE = 6;
const WORDS_OF_A_BARE_MOVE = 3;
const EVERYDAY =
  /^(?:del|por|para|los|las|que|una|mas|sin|est[aeo]|es[aeo]|hola|for|and|you|theres?)$/;

function isSlipFor(word: string, cue: string): boolean {
  if (!/^[a-z]{3,}$/.test(cue) || !cue.startsWith(word.charAt(0))) return false;
  return (
    distance(word, cue) === 1 ||
    range(word.length - 1).some(
      (place) =>
        cue ===
        word.slice(0, place) + word.charAt(place + 1) + word.charAt(place) + word.slice(place + 2),
    )
  );
}

/** The cue that `word` is one slip away from, in a line of so many words. */
export function misspelt(word: string, cues: readonly string[], words: number): string | undefined {
  const shortest = words > WORDS_OF_A_BARE_MOVE ? SHORTEST_IN_A_SENTENCE : SHORTEST_STEM;
  if (word.length < shortest || !/^[a-z]+$/.test(word)) return undefined;
  if (isLeadingFiller(word) || EVERYDAY.test(word)) return undefined;
  const stem = stemOf(word);
  return (
    cues.find((cue) => isSlipFor(word, cue)) ??
    cues.find((cue) => stem.length > SHORTEST_STEM + 1 && isSlipFor(stem, stemOf(cue)))
  );
}
