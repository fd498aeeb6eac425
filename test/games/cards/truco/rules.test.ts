import { describe, expect, it } from 'vitest';
import { type Bid, raisesOf } from '../../../../src/games/cards/truco/calls.js';
import { truco } from '../../../../src/games/cards/truco/index.js';
import { moduleSchema } from '../../../../src/games/engine/module.js';
import { shippedModule, shippedModuleFile } from '../../../support/games/modules.js';
import { seededRng } from '../../../support/games/rng.js';
import { FOUR, TWO, dealt, scoreAfter, waited } from './dealt.js';

describe('envido', () => {
  const BIDS: Record<string, string> = { E: 'envido', R: 'real envido', F: 'falta envido' };
  const FALTA = 26;
  const CHAINS = [
    ['E', 2, 1],
    ['R', 3, 1],
    ['F', FALTA, 1],
    ['EE', 4, 2],
    ['ER', 5, 2],
    ['EF', FALTA, 2],
    ['RF', FALTA, 3],
    ['EER', 7, 4],
    ['EEF', FALTA, 4],
    ['ERF', FALTA, 5],
    ['EERF', FALTA, 7],
  ] as const;

  it.each(CHAINS)('%s scores %i accepted and %i declined', (chain, accepted, declined) => {
    const after = (reply: string) => {
      const table = dealt(TWO, { points: 30 }, [0, 4]);
      const score = scoreAfter([...[...chain].map((bid) => BIDS[bid]), reply].join(', '), table);
      expect(waited(table)).toEqual([0]);
      return score;
    };
    expect(after('quiero')).toEqual([accepted, 4]);
    expect(after('no quiero')).toEqual(chain.length % 2 ? [declined, 4] : [0, 4 + declined]);
  });

  it('has no other chains', () => {
    const from = (chain: Bid[]): Bid[][] =>
      raisesOf(chain).flatMap((bid) => [[...chain, bid], ...from([...chain, bid])]);
    const initials = from([]).map((chain) => chain.map((bid) => bid[0]!.toUpperCase()).join(''));
    expect(initials.sort()).toEqual(CHAINS.map(([chain]) => chain).sort());
    expect(dealt().play(['real envido']).type(1, 'envido')).toContain('no sube lo ya cantado');
  });

  it('goes to mano in a tie', () => {
    expect(scoreAfter('a, envido, quiero', dealt(['7o 1o 4c', '7b 1b 4e']))).toEqual([2, 0]);
  });

  it('is told from mano by the side that is behind, and a beaten number stays secret', () => {
    const table = dealt(['4o 5c 6e', '3b 12b 1c', '7c 6c 10o', '7e 6b 11o']).play('envido quiero');
    expect(table.news('watcher').split('\n').slice(1, 6)).toEqual([
      'Ana canta 6.',
      'Bruno responde: 23 son mejores.',
      'Carla responde: 33 son mejores.',
      'Darío responde: son buenas.',
      'Ana y Carla suman 2 puntos por el envido.',
    ]);
  });

  it('comes back to a partner who had kept quiet, who wins a tie by sitting nearer to mano', () => {
    const table = dealt(['10o 11o 6e', '3b 12e 1c', '7c 12c 4o', '7e 11e 4b']);
    expect(scoreAfter('envido, quiero', table)).toEqual([2, 0]);
    expect(table.state.table.hand.tellings.map(({ seat }) => seat)).toEqual([0, 1, 3, 2]);
  });

  it('answers a truco, is settled first, and leaves the turn where it was', () => {
    const table = dealt().play(['c', 'truco', 'el envido está primero']);
    expect(table.type(1, 'retruco')).toContain('responder al canto de envido');
    expect(scoreAfter('quiero', table)).toEqual([2, 0]);
    expect(table.type(0, 'a')).toContain('responder al canto de truco');
    expect(waited(table.play('quiero'))).toEqual([1]);
    expect(table.state.table.hand.stake).toBe(2);
  });

  it.each([
    ['a a', 'solo se canta en primera'],
    ['truco quiero', 'Con el truco querido'],
    ['truco retruco', 'Con el truco querido'],
    ['envido no', 'ya se jugó'],
  ])('is refused after %s', (moves, cause) => {
    expect(dealt().play(moves).type(0, 'envido')).toContain(cause);
  });

  it('ends the match at once, even under a truco', () => {
    const table = dealt(TWO, {}, [14, 14]).play('truco envido quiero');
    expect(table.outcome).toMatchObject({ winners: [0], reason: 'points' });
    expect(table.state.table.score).toEqual([15, 14]);
  });
});

describe('tricks', () => {
  // W is won by mano, L is lost and T is tied. These are all the ways that a hand can go.
  const MANO_WINS = ['WW', 'WT', 'WLW', 'WLT', 'LWW', 'TW', 'TTW', 'TTT'];
  const MANO_LOSES = ['LL', 'LT', 'LWL', 'LWT', 'WLL', 'TL', 'TTL'];
  /** Which of a trick's two ranks each seat holds. */
  const HELD: Record<string, number[]> = { W: [1, 0], L: [0, 1], T: [0, 0] };
  const PAIRS_OF_RANKS = [
    [5, 6],
    [10, 11],
    [2, 3],
  ];

  it.each([...MANO_WINS, ...MANO_LOSES])('%s decides the hand, and no sooner', (pattern) => {
    const hands = ['o', 'c'].map((suit, seat) =>
      PAIRS_OF_RANKS.map(
        (ranks, trick) => `${ranks[HELD[pattern[trick] ?? 'T']![seat]!]}${suit}`,
      ).join(' '),
    );
    const table = dealt(hands);
    [...pattern].forEach((_result, trick) => {
      expect(waited(table)).toEqual([pattern[trick - 1] === 'L' ? 1 : 0]);
      table.play(['abc'[trick]!, 'abc'[trick]!]);
    });
    expect(table.state.table.score).toEqual(MANO_WINS.includes(pattern) ? [1, 0] : [0, 1]);
  });

  it('are no parda when only partners tie', () => {
    const table = dealt(['4o 5o 6e', '3b 12b 1c', '7c 6c 10o', '3e 6b 11o']).play('a a a a');
    expect(table.news(0)).toContain('Bruno hace primera.');
    expect(waited(table)).toEqual([1]);
  });

  it('stay on the table for a pause, and then the next seat is mano', () => {
    const table = dealt().play('a a b b');
    expect(table.type(0, 'c')).toContain('Esta mano ha terminado');
    expect(truco.rules.wakeAt(table.state)).toBe(3000);
    table.send({ kind: 'wake' });
    expect(waited(table)).toEqual([1]);
  });
});

describe('truco and the mazo', () => {
  it.each([
    ['truco, quiero, a, a, b, b', [2, 0]],
    ['truco, no quiero', [1, 0]],
    ['truco, quiero retruco, quiero, a, a, b, b', [3, 0]],
    ['truco, retruco, no quiero', [0, 2]],
    ['truco, retruco, vale 4, quiero, a, a, b, b', [4, 0]],
    ['truco, retruco, vale cuatro, no quiero', [3, 0]],
    ['truco, quiero, a, retruco, quiero, a, vale cuatro, quiero, b, b', [4, 0]],
    ['mazo', [0, 2]],
    ['a, mazo', [1, 0]],
    ['envido, no quiero, mazo', [1, 1]],
    ['envido, mazo', [2, 0]],
    ['truco, mazo', [1, 0]],
    ['truco, quiero, mazo', [0, 2]],
    ['truco, retruco, mazo', [0, 2]],
    ['truco, envido, mazo', [0, 2]],
  ])('%s scores %j', (moves, score) => {
    expect(scoreAfter(moves)).toEqual(score);
  });

  it('is raised only in order, and only by the side that accepted', () => {
    expect(dealt().type(0, 'retruco')).toMatch(/Ahora puedes cantar\struco/);
    expect(dealt().play('truco quiero').type(0, 'retruco')).toContain('quien dio el último quiero');
    expect(dealt().play('truco retruco vale4').type(1, 'truco')).toContain('nada por encima');
  });

  it('plays the lowest card, or declines, when time runs out', () => {
    const auto = (table: ReturnType<typeof dealt>, seat: number) =>
      truco.notation.print(truco.rules.auto(table.view(seat), seededRng(0)), table.view(seat), {
        names: [],
      });
    expect([auto(dealt(), 0), auto(dealt().play('envido'), 1)]).toEqual(['4c', 'no quiero']);
  });
});

describe('flor', () => {
  const ONE_FLOR = ['4o 5o 6e', '3b 12b 1b'];
  const TWO_FLORS = ['4o 5o 12o', '7b 6b 1b'];
  const withFlor = (hands: string[]) => dealt(hands, { flor: true });

  it('is off unless it is asked for', () => {
    expect(dealt(TWO_FLORS).type(0, 'flor')).toContain('sin flor');
  });

  it.each(['a, flor', 'envido, flor', 'truco, flor', 'envido, quiero'])(
    'scores 3 and cancels envido: %s',
    (moves) => {
      const table = withFlor(ONE_FLOR);
      expect(scoreAfter(moves, table)).toEqual([0, 3]);
      expect(table.type(waited(table)[0]!, 'envido')).toContain('La flor anula el envido');
    },
  );

  it.each([
    ['flor, con flor me achico', [3, 0]],
    ['flor, flor', [0, 4]],
    ['flor, contraflor, quiero', [0, 6]],
    ['flor, contraflor, no quiero', [0, 4]],
    ['flor, contraflor al resto, quiero', [0, 15]],
    ['flor, contraflor al resto, no quiero', [0, 4]],
    ['flor, contraflor, al resto, no quiero', [6, 0]],
  ])('against another, %s scores %j', (moves, score) => {
    expect(scoreAfter(moves, withFlor(TWO_FLORS))).toEqual(score);
  });

  it('scores for each partner who has one', () => {
    expect(scoreAfter('flor', withFlor(['4o 5o 12o', '1e 2c 3b', '4c 5c 6c', '4e 5b 6b']))).toEqual(
      [6, 0],
    );
  });

  it('needs three of a suit, none of them played', () => {
    expect(withFlor(ONE_FLOR).type(0, 'flor')).toContain('No tienes flor');
    expect(withFlor(ONE_FLOR).play('a a').type(1, 'flor')).toContain('antes de jugar la primera');
    expect(withFlor(TWO_FLORS).type(0, 'envido')).toContain('Canta flor');
  });
});

describe('pairs', () => {
  it('sit opposite, and three never play', () => {
    expect(truco.seats(shippedModule(truco).options)).toEqual([2, 4]);
    expect([0, 1, 2, 3].map((seat) => truco.sideOf?.(seat, 4))).toEqual([0, 1, 0, 1]);
    const three = moduleSchema(truco).safeParse({ ...shippedModuleFile('truco'), players: 3 });
    expect(three.error?.message).toContain('expected 2, or 4');
  });

  it.each([1, 3])('let seat %i answer for both', (seat) => {
    const table = dealt(FOUR).play('truco');
    expect(waited(table)).toEqual([1, 3]);
    expect(table.type(2, 'quiero')).toContain('Espera a que conteste el otro lado');
    expect(table.type(seat, 'quiero')).toContain('¡Quiero!');
    expect(waited(table)).toEqual([0]);
  });

  it("keep waiting for a leaver's cards, but leave the answers to the partner", () => {
    const table = dealt(FOUR);
    table.send({ kind: 'leave', seat: 1 });
    expect(waited(table.play('truco'))).toEqual([3]);
    expect(waited(table.play('quiero a'))).toEqual([1]);
  });

  it('win without the partner who left', () => {
    const table = dealt(FOUR, {}, [14, 0]);
    table.send({ kind: 'leave', seat: 2 });
    expect(table.play('truco no').outcome).toMatchObject({
      winners: [0],
      places: [[0], [1, 3], [2]],
    });
  });

  it('lose when both have left, however far ahead', () => {
    const table = dealt(FOUR, {}, [14, 0]);
    for (const seat of [0, 2]) table.send({ kind: 'leave', seat });
    expect(table.outcome).toMatchObject({ winners: [1, 3], reason: 'forfeit' });
  });

  it('draw at a time cap when level, though somebody has left', () => {
    const table = dealt(FOUR);
    table.send({ kind: 'leave', seat: 2 });
    table.send({ kind: 'end', why: 'cap' });
    expect(table.outcome?.winners).toEqual([]);
  });
});

describe('partners who both answer an envido over a truco', () => {
  const answered = () => {
    const table = dealt(FOUR);
    table.type(0, 'truco');
    table.type(1, 'envido');
    table.type(0, 'real envido');
    table.type(1, 'quiero');
    return table;
  };

  it.each(['quiero', 'no quiero', 'si'])('do not answer the truco with a late "%s"', (line) => {
    const table = answered();
    expect(table.type(3, line)).toContain('Tu pareja ya ha respondido');
    expect(table.state.table.hand).toMatchObject({ stake: 1, trucoBy: 0, finished: false });
  });

  it.each([
    [1, 'quiero'],
    [3, 'quiero el truco'],
  ])('accept it when seat %i says "%s"', (seat, line) => {
    const table = answered();
    table.type(seat, line);
    expect(table.state.table.hand.stake).toBe(2);
  });
});
