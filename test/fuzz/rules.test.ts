import { expect, it } from 'vitest';
import { LARGEST_AMOUNT, parseAmount } from '../../src/base/amount.js';
import { parseDuration } from '../../src/base/duration.js';
import { range } from '../../src/base/lists.js';
import { Refusal } from '../../src/base/refusal.js';
import { type Language, LANGUAGES, type Text } from '../../src/base/text/message.js';
import { SHIPPED_GAMES } from '../../src/games/catalogue.js';
import { guessMoves } from '../../src/games/engine/guess.js';
import { advance } from '../../src/games/engine/position.js';
import { replay, verifyRecord } from '../../src/games/engine/replay.js';
import { pick } from '../../src/games/engine/rng.js';
import { readTyped } from '../../src/games/engine/typed-line.js';
import { seededRng } from '../support/games/rng.js';
import { displayFor } from '../support/languages.js';
import { mutated, mutatedJson, share, storedRecords } from './inputs.js';

const records = storedRecords();
const catalogues = { es: displayFor().catalogue, en: displayFor({ language: 'en' }).catalogue };

const LOOSE_WORDS = [
  '“',
  '”',
  '?',
  '.',
  '–',
  'por favor',
  'quiero',
  'dos',
  'mil',
  'hundred',
  'medio bote',
  '3x',
];
const readStrictly: typeof readTyped = (notation, ...rest) => notation.parse(...rest);

/** Whether a player would get words to read. It throws if a sentence is missing. */
function reads(text: Text, language: Language) {
  return catalogues[language].plain(text).trim() !== '';
}

it('an amount is a whole number in range or a clear refusal, and a duration is whole or none', () => {
  const rng = seededRng(1);
  const wrong = range(share(15)).flatMap(() => {
    const typed = mutated(rng, pick(rng, ['1500', '1.500', '1,5k', '2m', '30$', '1h30m', '1.6s']));
    const amount = parseAmount(typed, 77);
    const isSound =
      amount instanceof Refusal
        ? reads(amount.message, 'es')
        : Number.isInteger(amount) && amount >= 0 && amount <= LARGEST_AMOUNT;
    return isSound && Number.isSafeInteger(parseDuration(typed) ?? 0) ? [] : typed;
  });
  expect(wrong).toEqual([]);
});

it.each(records)(
  'a line in $game is no move, a clear refusal, or a move that replays',
  (record) => {
    const rng = seededRng(2);
    const game = SHIPPED_GAMES.find(record.game, record.version)!;
    const replayed = replay(record, game);
    if (!replayed.ok) throw new Error(replayed.problem);
    const positions = replayed.positions.slice(0, -1);
    const played = [
      'tirar',
      ...record.inputs.flatMap((input) => ('move' in input ? input.move : [])),
    ];
    const words = [
      ...played.flatMap((move) => move.split(' ')),
      ...(game.notation.tableWords?.fillers ?? []),
      ...LOOSE_WORDS,
    ];

    const isSound = (typed: string) => {
      const position = pick(rng, positions);
      const seat = rng.below(position.names.length);
      const view = game.rules.view(position.state, seat);
      const typist = { names: position.names, language: pick(rng, LANGUAGES) };
      const read = pick(rng, [readTyped, readTyped, readStrictly]);
      for (const move of guessMoves(game, typed, view, typist))
        expect(game.notation.print(move, view, position)).not.toBe('');
      const reading = read(game.notation, typed, view, typist);
      if (reading === null) return true;
      if (reading instanceof Refusal) return reads(reading.message, typist.language);
      if (reading.kind !== 'move')
        return reads(reading.kind === 'answer' ? reading.text : reading.question, typist.language);
      const play = (move: unknown) =>
        advance(game, position, { kind: 'move', seat, move }, position.at);
      const next = play(reading.move);
      if (next instanceof Refusal) return reads(next.message, typist.language);
      // The record keeps the printed move, so that must lead to the very same position.
      const printed = game.notation.print(reading.move, view, position);
      const again = game.notation.parse(printed, view, { ...typist, language: 'es' });
      expect(again && 'move' in again && play(again.move), `"${typed}" as "${printed}"`).toEqual(
        next,
      );
      return true;
    };
    const lines = range(Math.ceil(share(45) / records.length)).map(() =>
      mutated(rng, pick(rng, ['', '', '¡', 'juego ', 'i play the ']) + pick(rng, played), words),
    );
    expect(lines.filter((typed) => !isSound(typed))).toEqual([]);
  },
);

it('a changed record verifies or is refused in a sentence', () => {
  const rng = seededRng(3);
  let refused = 0;
  for (let count = share(3); count > 0; count--) {
    const verification = verifyRecord(mutatedJson(rng, pick(rng, records)), SHIPPED_GAMES.find);
    if (verification.ok) continue;
    refused++;
    expect(verification.problem).toMatch(/^[A-Z][^]*\.$/);
  }
  expect(refused).toBeGreaterThan(share(3) / 2);
});
