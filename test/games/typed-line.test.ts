import { describe, expect, it } from 'vitest';
import { withDigits } from '../../src/base/number-words.js';
import { Refusal } from '../../src/base/refusal.js';
import { trialsOf } from '../../src/conformance/trial.js';
import { openCall } from '../../src/games/cards/truco/table.js';
import { guessMoves } from '../../src/games/engine/guess.js';
import { readTyped } from '../../src/games/engine/typed-line.js';
import { SUBJECTS } from './conformance/suite.js';

type LooseView = Record<string, object> & { table: Parameters<typeof openCall>[0] };

/** What lines mean at the first turn of a game at which `when` is a legal move. */
function readerAt(
  id: string,
  when = /./,
  change = (view: LooseView): object | null => view,
  guessing = false,
) {
  const trial = trialsOf(SUBJECTS.find(({ subject }) => subject.game.id === id)!.subject)[0]!;
  const { rules, notation } = trial.game;
  for (const position of trial.randomPlay.flatMap(({ positions }) => positions)) {
    for (const { seat } of rules.waiting(position.state)) {
      const view = change(trial.view(position, seat) as LooseView);
      const print = (move: unknown) => notation.print(move, view, position);
      if (!view || !rules.legal(view).some((move) => when.test(print(move)))) continue;
      return (line: string) => {
        if (guessing) {
          const moves = guessMoves(trial.game, line, view, {
            names: position.names,
            language: 'es',
          });
          return moves.map(print).sort().join(', ') || 'nothing';
        }
        const read = readTyped(notation, line, view, { names: position.names, language: 'es' });
        if (read === null || read instanceof Refusal) return 'nothing';
        return read.kind === 'move' ? print(read.move) : read.kind;
      };
    }
  }
  throw new Error(`No turn of ${id} allows ${when}`);
}

const at = (fen: string) => (view: LooseView) => ({ ...view, board: { ...view.board, fen } });
const holding = (view: LooseView) => ({ ...view, hand: { ...view.hand, dice: [2, 3, 3, 5, 5] } });
const facing20 = (view: LooseView) => ({
  ...view,
  bet: 20,
  blinds: { small: 10, big: 20 },
  players: [{ paid: 10 }, { paid: 20 }],
  choices: { ...view.choices, call: 10 },
});

const racing = (view: LooseView) => ({
  ...view,
  viewer: 0,
  toMove: 0,
  pending: 6,
  pawns: [
    [24, 3, 0, -1],
    [-1, -1, -1, -1],
  ],
});
const withTiles = (view: LooseView) => ({
  ...view,
  chain: [[2, 6]],
  hand: [
    [6, 6],
    [6, 2],
    [6, 1],
    [5, 4],
  ],
});

/** Each row is `meaning: phrase | phrase`. The phrases are model-labelled. */
const CASES: [string, string[], RegExp?, ((view: LooseView) => object | null)?][] = [
  [
    'four-in-a-row',
    [
      '4: col 4|cuatro|en la 4|drop 4|tiro en la columna 4|la cuarta|centro',
      'nothing: columna 4|column 4',
    ],
  ],
  [
    'tic-tac-toe',
    [
      'b2: centro|2,2|en el medio|cinco',
      'a1: arriba izquierda|top left|esquina superior izquierda|arriba a la izquierda',
      'b3: abajo al centro',
      'choice: 1,3',
      'nothing: arriba|arriba abajo',
    ],
  ],
  ['gomoku', ['e8: columna e, fila 8|fila 8 columna e|mi piedrita en e8', 'nothing: columna e']],
  ['chess', ['g1f3: el caballito a f3|g1 salta a f3', 'e2e4: e2 pasa a e4|el peoncito a e4']],
  ['checkers', ['c3-d4: c3 pasa a d4|a d4 con la de c3|el peón de c3 lo llevo a d4'], /c3-d4/],
  ['memory', ['a3 a1: levanta a3 y a1|volteo a3 con a1|la de a3 y luego la de a1', 'a3: mira a3']],
  ['battleship', ['mezclar: no me gusta, cámbiala']],
  ['generala', ['tirar: a tirar|¡a tirar!']],
  ['truco', ['mazo: al mazo nomás', 'truco: ¡truco, carajo!|truquito'], /^truco$/],
  ['liars-dice', ['mentira: no me lo trago', 'pujar 5 2: le subo a 5 doses'], /mentira/],
  ['twenty-one', ['plantarse: hasta aquí|así estoy bien']],
  ['rock-paper-scissors', ['papel: papelito', 'tijera: un, dos, tres, tijera']],
  ['gomoku', ['h8: pongo mi piedra en h8|place a stone at h8|h ocho']],
  ['dots-and-boxes', ['a1-b1: línea 1|de a1 a b1|draw a1 b1|uno a1 con b1|line from a1 to b1']],
  [
    'chess',
    [
      'e2e4: de e2 a e4|1. e4|1.e4|“e4”|peón a e4|e2–e4',
      'g1f3: muevo el caballo a f3|move my knight to f3|1. Cf3',
    ],
  ],
  [
    'chess',
    [
      'e5d6: exd6ep|peón come en d6|pawn takes on d6',
      'e1g1: e1h1|enroco corto',
      'e1c1: e1 a a1|castles queenside',
    ],
    /./,
    at('4k3/8/8/3pP3/8/8/8/R3K2R w KQ d6 0 2'),
  ],
  ['battleship', ['listo: estoy listo|I am ready', 'b2: disparo a la b2|attack b2']],
  ['memory', ['a1 b1: volteo a1 y b1|turn over a1 and b1']],
  ['ludo', ['tirar: lanzo el dado|throw the dice', '2: muevo la ficha dos|move piece 2']],
  [
    'poker',
    [
      'subir a 60: subir bote|3x|3bb|raise pot|subo a sesenta|raise by 40',
      'subir a 40: medio bote|half pot|raise 1/2 pot',
      'all-in: all–in|I’m all in',
      'igualar: I call|te pago',
      'nothing: bote|a ver|vamos a ver|tiro todo|qué pasó|50',
    ],
    /./,
    facing20,
  ],
  [
    'truco',
    ['quiero: dale|quiero 25|quiero el envido|quiero envido', 'nothing: por qué no|quiero truco'],
    /^quiero$/,
    (view) => (view.table.hand.bidding && openCall(view.table)?.call === 'envido' ? view : null),
  ],
  [
    'liars-dice',
    [
      'mentira: no te creo|I don’t believe you',
      'pujar 3 4: digo tres cuatros|creo que hay tres cuatros|three 4s',
    ],
  ],
  [
    'twenty-one',
    [
      'plantarse: me quedo|no quiero más|me planto con 18',
      'pedir: una más|one more please',
      'nothing: no quiero carta|qué carta|mi carta',
    ],
  ],
  [
    'generala',
    ['guardar 3 3: me quedo con 3 3|guardo dos treses', 'guardar 5 5: keep two fives'],
    /^guardar/,
    holding,
  ],
  [
    'gomoku',
    [
      'h8: vale, h8|mmm h8|mi jugada es h8|me la juego en h8|h8, obvio|pongo en columna h, fila 8',
      'nothing: no, h8|h8, no|h8, h9|vale, vale|columna h',
    ],
  ],
  ['chess', ['g1f3: caballo a f3 desde g1|to f3 from g1']],
  ['four-in-a-row', ['4: voy por la 4|meto una en la cuatro']],
  ['battleship', ['listo: así está bien', 'mezclar: mezcla otra vez']],
  ['memory', ['c2: a ver la c2|pruebo con c2']],
  ['dice-duel', ['tirar: dale|me toca, tiro|¡allá van!|tirooo']],
  ['twenty-one', ['plantarse: ya está, me quedo', 'nothing: otra, me planto']],
  ['liars-dice', ['mentira: estás mintiendo', 'pujar 4 6: digo que hay 4 seises']],
  [
    'pick-a-card',
    [
      'robar: no tengo, robo',
      '5 verde: echo el 5 de color verde',
      'comodin azul: comodín y elijo azul',
    ],
  ],
  ['poker', ['igualar: pago los 10'], /./, facing20],
  [
    'truco',
    ['retruco: sube|subo|raise', 'no quiero: no, no quiero'],
    /^retruco$/,
    (view) => (openCall(view.table)?.call === 'truco' ? view : null),
  ],
  [
    'truco',
    ['choice: sube', 'falta envido: falta envido, che'],
    /^real envido$/,
    (view) => (openCall(view.table)?.call === 'envido' ? view : null),
  ],
  [
    'generala',
    ['guardar 5 5: guardo los 2 cincos|guardo dos 5', 'nothing: tiro dos dados|keep the second'],
    /^guardar/,
    holding,
  ],
  ['escoba', ['nothing: la primera']],
  ['pick-a-card', ['nothing: la segunda']],
  ['four-in-a-row', ['6: la segunda por la derecha', '2: second from the left']],
  [
    'ludo',
    ['1: muevo la de la 25', 'choice: la de la 4', 'nothing: avanzo 3|saco un 4|la primera'],
    /^4$/,
    racing,
  ],
  ['mines', ['b2: abro la b2', 'retirar: me retiro|cash-out', 'nothing: no me retiro']],
  ['video-poker', ['guardar 3 4 5: tiro la 1 y la 2', 'nothing: quiero 2']],
  ['ring', ['huir: huyo|run away', 'norte: voy al norte|go north']],
];

/** The same, for the moves that a line is asked about. */
const GUESSES: typeof CASES = [
  [
    'chess',
    [
      'g1f3: cabalo f3|mi caballo salta alegremente a f3|kinght somewhere on f3',
      'e2e4: peón de rey dos pasos|no sé, e4|no quiero d4, mejor e4',
      'g1f3, g1h3: saco el caballo de la derecha',
      'nothing: e4 no|no voy a jugar e4|¿cómo se mueve el caballo?|hola, suerte|un peón',
    ],
  ],
  [
    'chess',
    ['e5d6: me como el peón', 'e1c1: me enroco por el lado de la dama'],
    /./,
    at('4k3/8/8/3pP3/8/8/8/R3K2R w KQ d6 0 2'),
  ],
  ['checkers', ['c3-d4: adelanto la de c3 hacia la derecha'], /c3-d4/],
  [
    'gomoku',
    [
      'i9: a la derecha de h9|fila 9 de la columna i',
      'h8: debajo de h9|hache ocho',
      'a11: esquina de arriba a la izquierda',
    ],
  ],
  ['four-in-a-row', ['7: far right|la última', '3: chuck it down the third one']],
  ['memory', ['c3 a1: dale la vuelta a c3 y a a1']],
  ['battleship', ['listo: déjalos así', 'mezclar: no me convence|revuélvelos']],
  ['ludo', ['1: la más adelantada', '3: la de atrás', '4: saco una de casa'], /^4$/, racing],
  ['parchis', ['tirar: échale|tiar|que rueden los dados']],
  [
    'dominoes',
    [
      '6-6: la mula|la más pesada',
      '6-2 al 2: seis-dos por el lado izquierdo',
      '6-1: I lay the six one',
    ],
    /./,
    withTiles,
  ],
  ['twenty-one', ['pedir: échame otra', 'plantarse: ni una más|plnato']],
  ['generala', ['guardar 5 5: dejo los cincos'], /^guardar/, holding],
  ['liars-dice', ['mentira: ni de coña|me parece que mientes'], /mentira/],
];

describe('what a sentence points to', () => {
  it.each(GUESSES)('%s', (...[id, rows, when, change]) => {
    const guess = readerAt(id, when, change, true);
    for (const row of rows) {
      const [meaning, phrases] = row.split(': ');
      for (const phrase of phrases!.split('|')) expect.soft(guess(phrase), phrase).toBe(meaning);
    }
  });
});

describe('the words of each table', () => {
  it.each(CASES)('%s', (...[id, rows, when, change]) => {
    const read = readerAt(id, when, change);
    for (const row of rows) {
      const [meaning, phrases] = row.split(': ');
      for (const phrase of phrases!.split('|')) expect.soft(read(phrase), phrase).toBe(meaning);
    }
  });
});

it.each([
  ['ciento veinticinco', '125'],
  ['dos mil quinientos', '2500'],
  ['treinta y dos', '32'],
  ['two hundred and forty-five', '245'],
  ['fifteen hundred', '1500'],
  ['dos tres', '2 3'],
  ['diez y dos', '10 y 2'],
  ['two fifty', '2 50'],
])('%s is %s', (words, digits) => expect(withDigits(words)).toBe(digits));
