import { fold, splitWords } from './words.js';

/** Each entry is worth `step` more than the one before. */
function counted(first: number, step: number, entries: string): [string, number][] {
  return splitWords(entries).flatMap((entry, index) =>
    entry.split('/').map((word): [string, number] => [word, first + index * step]),
  );
}

const HUNDRED = 100;
const THOUSAND = 1000;

const VALUES = new Map([
  ...counted(
    0,
    1,
    `cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
    dieciseis diecisiete dieciocho diecinueve veinte veintiuno veintidos veintitres veinticuatro
    veinticinco veintiseis veintisiete veintiocho veintinueve`,
  ),
  ...counted(
    0,
    1,
    `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty`,
  ),
  ...counted(30, 10, 'treinta cuarenta cincuenta sesenta setenta ochenta noventa'),
  ...counted(30, 10, 'thirty forty fifty sixty seventy eighty ninety'),
  ...counted(
    HUNDRED,
    HUNDRED,
    `cien/ciento/hundred doscientos/doscientas trescientos/trescientas cuatrocientos/cuatrocientas
    quinientos/quinientas seiscientos/seiscientas setecientos/setecientas ochocientos/ochocientas
    novecientos/novecientas`,
  ),
  ...counted(THOUSAND, 0, 'mil/thousand'),
]);

const ORDINALS = new Map(
  counted(
    1,
    1,
    `primera/first segunda/second tercera/third cuarta/fourth quinta/fifth sexta/sixth
    septima/seventh`,
  ),
);

const JOINERS = ['y', 'and'];

/** The number that `word` makes of the one so far, or null if it starts another, as in `dos tres`. */
function continued(sofar: number, word: string): number | null {
  const value = VALUES.get(word);
  if (!value || sofar === 0) return null;
  if (value === THOUSAND) return sofar < THOUSAND ? sofar * THOUSAND : null;
  const low = sofar % HUNDRED;
  if (word === 'hundred' && low > 0) return low < 20 ? sofar + low * (HUNDRED - 1) : null;
  const room = sofar % THOUSAND === 0 ? THOUSAND : low === 0 ? HUNDRED : low >= 20 ? 10 : 0;
  return value < room && sofar % room === 0 ? sofar + value : null;
}

/** The text with its Spanish and English number words in digits: `subo a ciento veinte`. */
export function withDigits(
  text: string,
  { ordinals }: { ordinals: boolean } = { ordinals: true },
): string {
  const words = splitWords(text.replace(/(?<=ty)-(?=[a-z])/gi, ' '));
  const wordAt = (place: number): string => fold(words[place] ?? '');
  const read: string[] = [];
  for (let place = 0; place < words.length; place++) {
    let number = VALUES.get(wordAt(place));
    while (number !== undefined) {
      const step = JOINERS.includes(wordAt(place + 1)) ? 2 : 1;
      const longer = continued(number, wordAt(place + step));
      if (longer === null) break;
      number = longer;
      place += step;
    }
    const ordinal = ordinals ? ORDINALS.get(wordAt(place)) : undefined;
    read.push(String(number ?? ordinal ?? words[place]));
  }
  return read.join(' ');
}
