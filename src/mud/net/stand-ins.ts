/** Each character of the first text is replaced by the one at its place in the second. */
const ONE_FOR_ONE: readonly (readonly [string, string])[] = [
  ['♠♥♦♣♤♡♢♧', 'SHDCSHDC'],
  ['♔♕♖♗♘♙♚♛♜♝♞♟', 'KQRBNPkqrbnp'],
  ['⚀⚁⚂⚃⚄⚅', '123456'],
  ['←→↑↓↔↕↖↗↘↙⇐⇒⇑⇓', '<>^v-|\\/\\/<>^v'],
  ['◀◄◁▶►▸▷▲△▼▽', '<<<>>>>^^vv'],
  ['╱╲╳░▒▓', '/\\X.:#'],
  ['●○◉◎◯⬤■□▪▫◆◇★☆•·∙', 'XO@@OX#.#.*o*+*..'],
  ['✓✔✗✘×÷±≤≥≈', 'vvxxx/+<>~'],
  ['‘’‚′´‹›“”„″«»', `'''''<>""""""`],
  ['øØłŁđĐðÐþÞı°¢£¥§©®', 'oOlLdDdDpPiocLYScR'],
];

/** Every character of the first text is replaced by the second text. */
const MANY_FOR_ONE: readonly (readonly [string, string])[] = [
  ['─━═┄┅┈┉╌╍╴╶╸╺╼╾‐‑‒–—―−⁻¯', '-'],
  ['│┃║┆┇┊┋╎╏╵╷╹╻╽╿¦', '|'],
  ['⁄', '/'],
  ['€', 'EUR'],
  ['ß', 'ss'],
  ['æ', 'ae'],
  ['Æ', 'AE'],
  ['œ', 'oe'],
  ['Œ', 'OE'],
];

const STAND_INS: ReadonlyMap<string, string> = new Map([
  ...ONE_FOR_ONE.flatMap(([from, to]) =>
    Array.from(from, (character, index) => [character, to.charAt(index)] as const),
  ),
  ...MANY_FOR_ONE.flatMap(([from, to]) =>
    Array.from(from, (character) => [character, to] as const),
  ),
]);

const BOX_JOINT = /[\u2500-\u257f]/;
const BLOCK = /[\u2580-\u259f]/;
const PRINTABLE_ASCII = /^[ -~]*$/;
const WIDE_SYMBOL = /[\p{Emoji_Presentation}\p{Ideographic}]/u;
const UNKNOWN = '*';

/** ASCII to show in place of a character that the client's encoding lacks. */
export function standIn(character: string): string {
  const listed = STAND_INS.get(character);
  if (listed !== undefined) return listed;
  if (BOX_JOINT.test(character)) return '+';
  if (BLOCK.test(character)) return '#';
  const unaccented = character.normalize('NFKD').replace(/\p{Mark}/gu, '');
  if (PRINTABLE_ASCII.test(unaccented)) return unaccented;
  return WIDE_SYMBOL.test(character) ? UNKNOWN.repeat(2) : UNKNOWN;
}

/** ASCII has no `¡` or `¿`. The next gap on the row takes their place, so that columns stay in line. */
export function withoutOpeningMarks(text: string): string {
  if (!/[¡¿]/.test(text)) return text;
  let owed = 0;
  return text.replace(/[¡¿\n]| {2}/g, (found) => {
    const gap = found === '  ' ? ' '.repeat(owed) : '';
    const isMark = found === '¡' || found === '¿';
    owed = isMark ? owed + 1 : 0;
    return isMark ? '' : found + gap;
  });
}
