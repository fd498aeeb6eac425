import { refuse } from '../../../base/refusal.js';
import { fold, splitFirstWord } from '../../../base/words.js';
import { asMove, type Notation, saying, type TableWords } from '../../engine/notation.js';
import { parseSquare, squareMove, squareName } from '../../kit/coordinates.js';
import { squareCues } from '../../kit/cues.js';
import { boardFillers } from '../../kit/table-words.js';
import type { Move, View } from './rules.js';

/** The first of each is the one that is printed. */
const ORDERS = {
  shuffle: ['mezclar', 'barajar', 'shuffle'],
  ready: ['listo', 'lista', 'ready'],
} as const;
const FIRING = new Set(['disparar', 'disparo', 'fuego', 'tirar', 'fire', 'shoot']);

const ORDER_CUES = {
  ready: `bien vale ok perfecto gusta dejar quedo sirve adelante empezar comenzar arrancar jugar guerra
    batalla aceptar confirmar preparado dale no:cambiar no:tocar no:mover good fine keep start begin go`,
  shuffle: `cambiar otra nuevo distinta diferente mover recolocar reordenar reorganizar reacomodar revolver
    revuelve azar no:gusta no:convence change another different new again rearrange random no:like`,
};

const tableWords: TableWords<Move, View> = {
  fillers: boardFillers(
    'a to tiro dispara ataco atacar ataca bombardear bombardeo bombardea canonazo apunto lanzo misil torpedo attack bomb target aim hit',
  ),
  sayings: [
    saying(
      '(?:ya )?(?:estoy )?(?:list[oa]|preparad[oa])|(?:asi )?(?:esta|queda) bien(?: asi)?|me (?:gusta|vale|quedo)(?: asi)?|looks good|empezar|empecemos|confirmar|confirmo|done|start|confirm',
      'listo',
    ),
    saying(
      '(?:mezcl|baraj|recoloc|reorden)(?:ar|a|o)(?: (?:los |mis )?barcos| la flota)?(?: otra vez| de nuevo)?|(?:no me gusta,? )?(?:cambia|mezcla|baraja|recoloca)(?:me)?l[oa]s?|no me gusta|aleatorio|al azar|(?:re)?shuffle(?: (?:the |my )?ships)?(?: again)?|random',
      'mezclar',
    ),
  ],
  cues: (move, { grid }) => (typeof move === 'number' ? squareCues(grid, move) : ORDER_CUES[move]),
};

export const notation: Notation<Move, View> = {
  tableWords,
  parse(line, { grid }) {
    const typed = fold(line.trim());
    if (ORDERS.shuffle.some((word) => word === typed)) return asMove('shuffle');
    if (ORDERS.ready.some((word) => word === typed)) return asMove('ready');
    const [verb, rest] = splitFirstWord(typed);
    if (!FIRING.has(verb)) return squareMove(parseSquare(grid, typed));
    const square = parseSquare(grid, rest.replace(/^(?:a|en|at)\s+(?=[a-z])/, ''));
    return squareMove(square) ?? refuse('bad-argument', 'battleship.fire-where');
  },
  english: () => ({ mezclar: 'shuffle', listo: 'ready' }),
  print: (move, { grid }) => (typeof move === 'number' ? squareName(grid, move) : ORDERS[move][0]),
};
