import { itemAt, range } from '../../../base/lists.js';
import { type Refusal, refuse } from '../../../base/refusal.js';
import { fold, matching, splitFirstWord, splitWords } from '../../../base/words.js';
import {
  asMove,
  type Notation,
  type Reading,
  saying,
  type TableWords,
} from '../../engine/notation.js';
import type { Seat } from '../../engine/rules.js';
import { nextSeat } from '../../kit/party.js';
import { type Move, targetsOf, type View } from './rules.js';

const VERBS = new Set(['lanzar', 'lanzo', 'tirar', 'tiro', 'pasar', 'paso', 'throw', 'pass']);
const LEFT = new Set(['izquierda', 'izq', 'i', 'left']);
const RIGHT = new Set(['derecha', 'der', 'd', 'right']);
/** As in `lanzar la bomba a la derecha`. */
const FILLER = /^((la|the) (bomba|patata|bomb|potato)( |$))?((a|hacia|to) )?((la|the) )?/;

/** The nearest seats that are still in. With one rival left, both are that rival. */
export function neighbours({ party }: View, seat: Seat): { left: Seat; right: Seat } {
  return { left: nextSeat(party, seat, -1), right: nextSeat(party, seat) };
}

function towards(word: string, view: View): Reading<Move> | null {
  if (view.viewer === 'watcher') return null;
  const { left, right } = neighbours(view, view.viewer);
  return LEFT.has(word) ? asMove(left) : RIGHT.has(word) ? asMove(right) : null;
}

function aim(typed: string, view: View, names: readonly string[]): Reading<Move> | Refusal {
  const nameOf = (seat: Seat): string => itemAt(names, seat);
  const whom = typed.replace(FILLER, '');
  // A whole name comes first: a player may be called Derecha.
  const exact = range(names.length).find((seat) => [typed, whom].includes(fold(nameOf(seat))));
  if (exact !== undefined) return asMove(exact);
  const sideways = towards(whom, view);
  if (sideways) return sideways;
  const targets = targetsOf(view);
  const meant = whom === '' ? targets : matching(whom, targets, (seat) => [nameOf(seat)]);
  if (meant.length === 1) return asMove(itemAt(meant, 0));
  const key = meant.length === 0 ? 'hot-potato.no-such-player' : 'hot-potato.at-whom';
  return refuse('bad-argument', key, { names: (meant.length === 0 ? targets : meant).map(nameOf) });
}

const tableWords: TableWords<Move, View> = {
  sayings: [
    saying('(?:[st]e la |la )?(?:paso|tiro|lanzo|doy|mando|devuelvo)( .+)?', 'lanzar$1'),
    saying('(?:pasa|tira|lanza|pasar|tirar|lanzar)(?:se)?la( .+)?', 'lanzar$1'),
    saying('(?:pasa|tira|lanza|toss|throw it|pass it|give it)( .+)?', 'lanzar$1'),
    saying('(?:toma(?:la)?|agarra(?:la)?|atrapa(?:la)?|ahi (?:te )?va|catch),?( .+)?', 'lanzar$1'),
    saying('(?:lanzar )?(?:para|for) (?!ti$|vos$|you$)(.+)', 'lanzar $1'),
    saying('lanzar it( .+)?', 'lanzar$1'),
  ],
  cues: () =>
    'pasar tirar toma aventar mandar bomba patata papa quema fuera tuya ti vos pass toss take catch bomb potato yours',
};

export const notation: Notation<Move, View> = {
  tableWords,
  parse(line, view, { names }) {
    const typed = splitWords(fold(line)).join(' ');
    const [verb, rest] = splitFirstWord(typed);
    return VERBS.has(verb) ? aim(rest, view, names) : towards(typed, view);
  },
  english: () => ({ lanzar: 'throw' }),
  print: (target, _view, { names }) => `lanzar ${itemAt(names, target)}`,
};
