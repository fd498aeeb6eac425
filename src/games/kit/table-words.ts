// Words that several tables share, for `Notation.tableWords`.
import { splitWords } from '../../base/words.js';
import { type Saying, saying } from '../engine/notation.js';

/** The fillers of a game that is played on squares, with the game's own. */
export function boardFillers(own: string): string[] {
  return splitWords(`${own} el la las mi en al de del desde hasta hacia casilla celda posicion numero
    ficha pieza the my at on in into from square cell position number piece`);
}

/** The fillers of a game in which a card is laid on the table. */
export const CARD_FILLERS = splitWords(`tirar tiro tira echar echo echa lanzo bajo bajar va carta mi
  card my throw`);

export const ROLLING: Saying = saying(
  '(?:tir(?:ar|o|a|e)|lanz(?:ar|o|a)|ech(?:ar|o|a)|avent(?:ar)|aviento|arroj(?:ar|o)|roll|throw|toss)' +
    '(?: (?:el|los|mis?|the|my))?(?: (?:dados?|die|dice|it|them|em))?(?: (?:otra vez|de nuevo|again))?' +
    '|(?:vuelvo|volver) a tirar',
  'tirar',
);

/** Only for a table where a roll is never a choice. */
export const URGING: Saying = saying(
  'dados?|dale|va|voy|vamos|venga|(?:alla|ahi) (?:van?|voy)|a ver (?:ese|esos|el|los) dados?|go|here goes',
  'tirar',
);

export const HITTING_OR_STANDING: readonly Saying[] = [
  saying(
    "me quedo(?: (?:asi|aqui|aca|ahi))?|quedarme|quedarse|me paro|basta|suficiente|ya esta|estoy bien|asi esta bien|no (?:quiero )?mas(?: cartas)?|(?:me planto|me quedo) (?:con|en) \\d+|me planto (?:asi|aqui|aca|ahi)|hold|stop|enough|no more(?: cards)?|i['’]?m (?:good|done)|stand pat|(?:stand|stay|stick) (?:on|at|with) \\d+",
    'plantarse',
  ),
  saying(
    '(?:(?:dame|deme|pido|quiero) )?(?:una|otra)(?: carta)?(?: mas)?|mas|(?:robar|robo|tomo|saco)(?: (?:una|otra))?(?: carta)?|(?:(?:give|deal) me )?(?:another(?: one)?|one more|a card)(?: card)?|(?:draw|take) (?:a card|another|one)|more',
    'pedir',
  ),
];

export const CASHING_OUT: Saying = saying(
  '(?:me )?(?:retiro|retira|planto|bajo)|plantarse|plantarme|parar?|paro|basta|(?:cobr(?:o|a|ar)|retir(?:o|ar))(?: (?:ya|todo|el premio|(?:las |mis )?ganancias))?|cash(?:[ -]?(?:out|in))?|stop|withdraw|take (?:the |my )?(?:money|winnings)',
  'retirar',
);
