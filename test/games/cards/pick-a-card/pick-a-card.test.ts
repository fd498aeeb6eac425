import { describe, expect, it } from 'vitest';
import { pickACard } from '../../../../src/games/cards/pick-a-card/index.js';
import { COLOUR } from '../../../../src/games/kit/cards/colour.js';
import { choicesOf } from '../../../support/games/bot-choices.js';
import { stackedDeck } from '../../../support/games/decks.js';
import { seededRng } from '../../../support/games/rng.js';
import { Table } from '../../../support/games/table.js';
import { allCards } from './subject.js';

const RIVALS = ['blue-1 blue-2 red-3', 'yellow-1 yellow-2 yellow-3'];

/** Hands of three cards, Ana's first. `rest` opens the pile and goes on as the deck. */
function dealt(hand: string, { seats = 2, rest = 'red-5', maxTurns = 500 } = {}) {
  const rng = stackedDeck(COLOUR, [hand, ...RIVALS.slice(0, seats - 1), rest].join(' '));
  return new Table(pickACard, { seats, rng, options: { handSize: 3, maxTurns } });
}

function timeOut(table: ReturnType<typeof dealt>) {
  const seat = table.state.toMove;
  table.send({ kind: 'move', seat, move: pickACard.rules.auto(table.view(seat), seededRng(0)) });
}

describe('playing a card', () => {
  it('opens on the first number of the deck', () => {
    expect(dealt('red-1 red-2 red-4', { rest: 'wild red-skip green-7' }).gmcp(0).top).toBe(
      'green-7',
    );
  });

  it.each([
    ['red-1', 3, 1, [2, 3, 3]],
    ['green-5', 3, 1, [2, 3, 3]],
    ['red-skip', 3, 2, [2, 3, 3]],
    ['red-reverse', 3, 2, [2, 3, 3]],
    ['red-reverse', 2, 0, [2, 3]],
    ['red-draw-two', 3, 2, [2, 5, 3]],
  ])('%s among %i gives the turn to seat %i', (card, seats, toMove, counts) => {
    const table = dealt(`${card} green-1 green-2`, { seats }).play(card);
    expect([table.state.toMove, table.gmcp(0).counts]).toEqual([toMove, counts]);
  });

  it.each([
    ['1 verde', /^Tu 1 verde no sirve: hace falta rojo, 5 o comodín/],
    ['9 rojo', /^No tienes ningún 9 rojo/],
    ['pasar', /^Para pasar hay que robar/],
    ['color azul', /^El color solo se elige/],
    ['¡UNO!', /^No hace falta cantarlo/],
    ['5', /^¿Qué carta juegas/],
    ['tirar el cinco azul', /^Juegas 5 azul/],
    ['Verde', /^Juegas 5 verde/],
  ])('answers "%s"', (typed, reply) => {
    expect(dealt('green-1 green-5 blue-5').type(0, typed)).toMatch(reply);
  });

  it.each(['ver 3', 'ver', 'r hola', 'color on', 'mirar', 'tablas'])(
    'leaves "%s" to the commands',
    (typed) => {
      expect(dealt('green-3 green-5 blue-5').type(0, typed)).toBeNull();
    },
  );

  it('wins with the last card, even a wild with no colour', () => {
    const table = dealt('red-skip blue-skip wild').play('red-skip blue-skip wild');
    expect(table.outcome).toMatchObject({ winners: [0], reason: 'empty-hand' });
  });

  it('stops at the turn limit, where the fewest cards win', () => {
    const table = dealt('red-1 red-2 red-4', { maxTurns: 2 }).play('red-1 robar pasar');
    expect(table.outcome).toMatchObject({ winners: [0], reason: 'turn-limit' });
  });
});

describe('a wild', () => {
  it('asks for its colour if it comes without one', () => {
    const table = dealt('wild green-1 green-2');
    expect(table.type(0, 'comodín')).toContain('¿Qué color eliges?');
    expect(table.type(0, 'robar')).toMatch(/^Falta el color/);
    expect(table.type(0, 'azul')).toBe('Eliges el color azul.');
    expect(table.state.toMove).toBe(1);
  });

  it('draws four from a deck of two, and leaves a colour in force when the question times out', () => {
    const table = dealt('wild-four green-1 green-2')
      .arrange((state) => ({
        ...state,
        deck: state.deck.slice(0, 2),
        discards: state.deck.slice(2),
      }))
      .play('+4');
    timeOut(table);
    expect(table.gmcp(0)).toMatchObject({ counts: [2, 7], color: 'green' });
    expect(allCards(table.state)).toEqual(COLOUR.cards.map(COLOUR.code).sort());
  });

  it('takes effect even if its player leaves before calling the colour', () => {
    const table = dealt('wild-four green-1 green-2', { seats: 3 }).play('+4');
    table.send({ kind: 'leave', seat: 0 });
    expect(table.gmcp(1)).toMatchObject({ counts: [0, 7, 3], color: 'green' });
    expect([table.state.toMove, allCards(table.state).length]).toEqual([2, 108]);
  });
});

describe('drawing', () => {
  it('lets only the drawn card be played', () => {
    const table = dealt('red-1 green-1 green-2', { rest: 'red-5 red-9' }).play('robar');
    expect(table.type(0, '1 rojo')).toMatch(/^Después de robar/);
    expect(table.type(0, 'robar')).toMatch(/^Solo se roba una/);
    expect(table.type(0, '9 rojo')).toBe('Juegas 9 rojo.');
  });

  it('passes by itself when the card does not fit', () => {
    const table = dealt('green-3 green-1 green-2', { rest: 'red-5 blue-9' });
    timeOut(table);
    expect(table.news(0)).toBe('Robas 9 azul.\nNo te sirve.');
    table.send({ kind: 'wake' });
    expect(table.news(1)).toBe('Ana pasa.');
  });

  it('ends the turn when there is nothing left to draw', () => {
    const table = dealt('red-1 green-1 green-2').arrange((state) => ({ ...state, deck: [] }));
    expect(table.type(0, 'robar')).toMatch(/^No quedan cartas/);
    expect(table.state.toMove).toBe(1);
  });
});

it('tells a screen reader the pile, the counts, the hand and what fits', () => {
  expect(dealt('wild green-1 red-2').board(0, { reader: true }).split('\n')).toEqual([
    'En la mesa: 5 rojo.',
    'Cartas, por orden de juego: Ana 3, Bruno 3.',
    'Tienes 3 cartas: 2 rojo, 1 verde y comodín.',
    'Puedes jugar 2 rojo o comodín.',
  ]);
});

it('has a normal bot that keeps its wild, and a hard one that spends it to stop a win', () => {
  const table = dealt('wild-four red-1 red-2').arrange((state) => ({
    ...state,
    hands: state.hands.with(1, state.hands[1]!.slice(2)),
  }));
  const choices = choicesOf(pickACard, 1);
  expect([choices(table, 0, 'normal'), choices(table, 0, 'dificil')]).toEqual([
    ['1 rojo'],
    ['+4 rojo'],
  ]);
});

it('keeps each card whole on a brief table', () => {
  const board = dealt('yellow-4 yellow-skip yellow-reverse').board(0, { brief: true });
  expect(board.split('\n').slice(-2)).toEqual(['[4 amarillo] [salto amarillo]', '[giro amarillo]']);
});
