import { itemAt } from '../../../base/lists.js';
import { refuse } from '../../../base/refusal.js';
import { msg } from '../../../base/text/message.js';
import { fold, splitWords } from '../../../base/words.js';
import {
  asMove,
  type Notation,
  type Reading,
  saying,
  type TableWords,
} from '../../engine/notation.js';
import { cuesIf, LEFT_CUES, ordinalCues, RIGHT_CUES, sizeCues } from '../../kit/cues.js';
import { facePlurals } from '../../kit/die-faces.js';
import type { View } from './state.js';
import {
  endsOf,
  isDouble,
  isSameTile,
  MOST_PIPS,
  type Move,
  pipsOf,
  placements,
  type Tile,
  tileCode,
  tileOf,
} from './tiles.js';

const TILE =
  /^\[?(?<one>\d) ?(?:[-|/:,.]|y|and)? ?(?<other>\d)\]?(?:,? (?:(?:al?|en|por|con|on|at|to) (?<number>\d)|(?:(?:a|en|por|on|at|to) )?(?<side>izq(?:uierda)?|der(?:echa)?|left|right|[idlr])))?$/;
const NO_CHOICE = /^(?:pas(?:o|ar)|rob(?:o|ar)|pass)$/;

function cues({ tile, on }: Move, { chain, hand }: View): string {
  const [left, right] = endsOf(chain);
  const weights = placements(hand, chain).map((each) => pipsOf([each.tile]));
  return [
    ...tile,
    cuesIf(isDouble(tile), facePlurals(tile[0])),
    on ?? '',
    cuesIf(tile.includes(0), 'blanca blank'),
    cuesIf(tile.includes(1), 'pito as'),
    cuesIf(isDouble(tile), 'doble mula chancho caja double'),
    cuesIf(on === left, LEFT_CUES),
    cuesIf(on === right, RIGHT_CUES),
    ordinalCues(hand.findIndex((held) => isSameTile(held, tile))),
    sizeCues(pipsOf([tile]), weights),
  ].join(' ');
}

const tableWords: TableWords<Move, View> = {
  fillers: splitWords('el la mi ficha extremo punta lado tiro tirar echo the my tile end side'),
  sayings: [
    { pattern: /\b(?:blanc[ao]s?|blanks?)\b/gi, means: '0' },
    { pattern: /\bpitos?\b/gi, means: '1' },
    saying('(?:doble|double) (\\d)( .+)?', '$1-$1$2'),
    saying('(\\d) (?:doble|double)( .+)?', '$1-$1$2'),
  ],
  hasRanks: true,
  cues,
};

function whichEnd(moves: readonly Move[], tile: Tile): Reading<Move> {
  return {
    kind: 'choice',
    question: msg('dominoes.which-end', { tile: tileCode(tile) }),
    choices: moves.map((move, side) => ({
      label: msg(side === 0 ? 'dominoes.left-end' : 'dominoes.right-end', { on: move.on ?? '' }),
      // Numbered as the end is, or typing 2 could play on the 1.
      key: move.on ?? side,
      words: side === 0 ? ['i', 'izquierda', 'l', 'left'] : ['d', 'derecha', 'r', 'right'],
      move,
    })),
  };
}

export const notation: Notation<Move, View> = {
  tableWords,

  parse(line, { chain, hand, viewer, toMove }) {
    const typed = fold(line.trim());
    if (NO_CHOICE.test(typed)) return refuse('wrong-state', 'dominoes.automatic');
    const parts = TILE.exec(typed)?.groups;
    if (!parts) return null;
    const tile = tileOf(Number(parts.one), Number(parts.other));
    if (tile[0] > MOST_PIPS) return refuse('illegal-move', 'dominoes.no-such-tile');
    if (chain.length === 0) return asMove({ tile, on: null });
    if (parts.number) return asMove({ tile, on: Number(parts.number) });
    if (parts.side)
      return asMove({ tile, on: itemAt(endsOf(chain), /^[il]/.test(parts.side) ? 0 : 1) });
    const moves = placements([tile], chain);
    const canPlay = viewer === toMove && hand.some((held) => isSameTile(held, tile));
    return canPlay && moves.length > 1
      ? whichEnd(moves, tile)
      : asMove(moves[0] ?? { tile, on: null });
  },

  english: () => ({ al: 'on' }),
  print: ({ tile, on }, { chain }) =>
    placements([tile], chain).length > 1 ? `${tileCode(tile)} al ${on}` : tileCode(tile),
};
