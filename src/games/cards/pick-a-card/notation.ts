import { type Refusal, refuse } from '../../../base/refusal.js';
import { msg, type Text } from '../../../base/text/message.js';
import {
  asMove,
  type Notation,
  type Reading,
  saying,
  type TableWords,
} from '../../engine/notation.js';
import {
  COLOUR,
  type Colour,
  COLOUR_WORDS,
  type ColourCard,
  colourName,
  type ColourRank,
  colourRankName,
  isWild,
  readColourWords,
} from '../../kit/cards/colour.js';
import { cardWords, vocabulary } from '../../kit/cards/words.js';
import { cuesIf, DRAW_CUES, placeCues } from '../../kit/cues.js';
import { CARD_FILLERS } from '../../kit/table-words.js';
import { playable } from './hand.js';
import type { Move, View } from './state.js';

const PLAIN_MOVES = vocabulary<'draw' | 'pass'>([
  ['draw', 'robar robo roba coger tomar draw pick'],
  ['pass', 'pasar paso pasa pass keep'],
]);
const CARD_NOUNS = new Set(['carta', 'a', 'card']);
const PLAY_VERBS = new Set(['tirar', 'tiro', 'echar', 'echo', 'poner', 'pongo', 'juego']);
const CALL_VERBS = new Set(['color', 'colour', 'elegir', 'elijo', 'pido']);
/** The edge of a green card reads `ver`, but `ver 3` watches a match. */
const WATCH_COMMAND = 'ver';
/** What people shout with one card left. It must not play a 1. */
const SHOUT = /^[¡\s]*uno[!\s]*$/i;

/** Moves are printed as they are said, like every other game's, since `jugadas` reads them out. */
const SPELLINGS: Readonly<Record<Colour | Exclude<ColourRank, number>, string>> = {
  red: 'rojo',
  yellow: 'amarillo',
  green: 'verde',
  blue: 'azul',
  skip: 'salto',
  reverse: 'giro',
  'draw-two': '+2',
  wild: 'comodin',
  'wild-four': '+4',
};

function playOf(card: ColourCard, colour: Colour | null = null): Move {
  return { kind: 'play', card, colour };
}

/** Half a name, such as `5` or `rojo`, stands for the viewer's cards that fit and answer to it. */
function readHalf(
  view: View,
  what: Text,
  answers: (card: ColourCard) => boolean,
): Reading<Move> | Refusal {
  const fitting = playable(view).filter(answers);
  if (fitting.length > 1) {
    const choices = fitting.map((card) => ({ label: COLOUR.name(card), move: playOf(card) }));
    return { kind: 'choice', question: msg('pick-a-card.which-card'), choices };
  }
  // If none fits, the rules say why not.
  const card = fitting[0] ?? view.hand.find(answers);
  return card
    ? asMove(playOf(card))
    : refuse('illegal-move', 'pick-a-card.refusals.none-held', { what });
}

function readRank(view: View, rank: ColourRank, colour: Colour | null): Reading<Move> | Refusal {
  if (isWild(rank)) return asMove(playOf({ rank, suit: null }, colour));
  if (colour !== null) return asMove(playOf({ rank, suit: colour }));
  return readHalf(view, colourRankName(rank), (card) => card.rank === rank);
}

function readCard(text: string, view: View): Reading<Move> | Refusal | null {
  const { rank, suit = null } = readColourWords(text) ?? {};
  if (rank !== undefined) return readRank(view, rank, suit);
  if (suit === null) return null;
  if (view.colour === null) return asMove({ kind: 'call', colour: suit });
  return readHalf(view, colourName(suit), (card) => card.suit === suit);
}

function cues(move: Move, { hand }: View): string {
  if (move.kind === 'draw')
    return `${DRAW_CUES} sacar comer no:tengo no:puedo pick take nothing no:have`;
  if (move.kind === 'pass') return 'guardar quedar siguiente turno no:juego no:tiro keep turn next';
  if (move.kind !== 'play') return '';
  const { card, colour } = move;
  const place = hand.findIndex((held) => held.rank === card.rank && held.suit === card.suit);
  return [
    cuesIf(isWild(card.rank), 'comodin negra estrella cambiar color wild joker change'),
    cuesIf(card.rank === 'wild-four', '4'),
    cuesIf(card.rank === 'skip', 'bloqueo prohibido block'),
    cuesIf(card.rank === 'reverse', 'reversa sentido vuelta'),
    cuesIf(colour === null, placeCues(place, hand.length)),
  ].join(' ');
}

const tableWords: TableWords<Move, View> = {
  fillers: CARD_FILLERS,
  sayings: [
    saying('the (red|yellow|green|blue) one', '$1'),
    saying('no (?:tengo|puedo)(?: nada| ninguna| jugar)?,? (?:asi que |y )?(robo|paso)', '$1'),
    saying(
      '(.*(?:\\d|comodin|salto|giro|wild)),? (?:y |and )?(?:de color|(?:elijo|pido|cambio a|choose|pick)(?: el)?(?: colou?r)?) (\\w+)',
      '$1 $2',
    ),
    saying(
      '(?:rob(?:o|ar)|cojo|coger|tomo|tomar|agarro|agarrar|saco|sacar|levanto|chupo)(?: (?:una|otra))?(?: carta)?(?: del mazo)?|(?:draw|take) (?:one|another|a card)(?: card)?|pick up|dame (?:una|otra)(?: carta)?',
      'robar',
    ),
    saying('pas(?:o|ar) (?:el |mi )?turno|me la quedo|pass (?:my )?turn|keep it', 'pasar'),
    saying(
      '(?:cambio|cambiar|change)(?: (?:de |el |the )?colou?r)?(?: (?:a|al|to))? (\\w+)',
      'color $1',
    ),
    saying('(.*)\\b(?:mas|plus) ([24])\\b(.*)', '$1+$2$3'),
  ],
  hasRanks: true,
  cues,
};

export const notation: Notation<Move, View> = {
  tableWords,
  parse(line, view) {
    if (SHOUT.test(line)) return { kind: 'answer', text: msg('pick-a-card.no-shout') };
    const [first = '', ...rest] = cardWords(line);
    if (first === WATCH_COMMAND) return null;
    const kind = PLAIN_MOVES.get(first);
    if (kind && rest.every((word) => CARD_NOUNS.has(word))) return asMove({ kind });
    const colour = COLOUR_WORDS.get(rest.join(' '));
    if (colour && CALL_VERBS.has(first)) return asMove({ kind: 'call', colour });
    return readCard(PLAY_VERBS.has(first) ? rest.join(' ') : line, view);
  },

  english: () => ({
    robar: 'draw',
    pasar: 'pass',
    color: 'colour',
    rojo: 'red',
    amarillo: 'yellow',
    verde: 'green',
    azul: 'blue',
    salto: 'skip',
    giro: 'reverse',
    comodin: 'wild',
  }),
  print(move) {
    if (move.kind === 'call') return `color ${SPELLINGS[move.colour]}`;
    if (move.kind !== 'play') return move.kind === 'draw' ? 'robar' : 'pasar';
    const { rank, suit } = move.card;
    const colour = suit ?? move.colour;
    const name = typeof rank === 'number' ? String(rank) : SPELLINGS[rank];
    return colour === null ? name : `${name} ${SPELLINGS[colour]}`;
  },
};
