import { Command, InvalidArgumentError } from 'commander';
import { parseWholeNumber } from '../../src/base/words.js';
import { type Style, series } from './duels.js';
import { shippedFight } from './shipped.js';

const USUAL_FIGHTS = 1000;
const LEVELS = [1, 50, 100];
const FAIR_WINS = [35, 65] as const;
const FAIR_ROUNDS = [10, 30] as const;
/** Duels within one class: the style that should win, its rival, and how often at least. */
const CHOICES: readonly (readonly [Style, Style, number])[] = [
  ['dificil', 'blows', 80],
  ['dificil', 'random', 65],
  ['random', 'facil', 50],
];

function parseFights(text: string): number {
  const count = parseWholeNumber(text);
  if (!count) throw new InvalidArgumentError('Expected a whole number from 1 up.');
  return count;
}

const { fights } = new Command('balance')
  .description('Plays seeded bot duels and checks the classes against their targets')
  .option('--fights <count>', 'duels for each figure', parseFights, USUAL_FIGHTS)
  .parse()
  .opts<{ fights: number }>();

const options = shippedFight('foso');
const classes = Object.keys(options.classes);
const misses: string[] = [];

function checked(what: string, value: number, [least, most]: readonly [number, number]): number {
  if (value < least || value > most) misses.push(`${what}: ${value}, not ${least} to ${most}`);
  return Number(value.toFixed(1));
}

function pairsAt(level: number): Record<string, Record<string, number>> {
  const rows = classes.flatMap((one, index) =>
    classes.slice(index + 1).map((other) => {
      const style = 'dificil';
      const sides = [
        { class: one, style },
        { class: other, style },
      ] as const;
      const { wins, medianRounds } = series(options, sides, level, fights);
      const pair = `${one} against ${other}`;
      const figures = {
        'wins %': checked(`Wins of ${pair} at level ${level}`, wins, FAIR_WINS),
        'median rounds': checked(`Rounds of ${pair} at level ${level}`, medianRounds, FAIR_ROUNDS),
      };
      return [pair, figures] as const;
    }),
  );
  return Object.fromEntries(rows);
}

function choicesOf(id: string): Record<string, number> {
  const cells = CHOICES.map(([better, worse, least]) => {
    const sides = [
      { class: id, style: better },
      { class: id, style: worse },
    ] as const;
    const title = `${better} against ${worse}`;
    const { wins } = series(options, sides, 1, fights);
    return [title, checked(`Wins of ${title} as ${id}`, wins, [least, 100])] as const;
  });
  return Object.fromEntries(cells);
}

for (const level of LEVELS) {
  console.log(`Level ${level}, ${fights} duels for each pair`);
  console.table(pairsAt(level));
}
console.log('Wins % within one class, at level 1');
console.table(Object.fromEntries(classes.map((id) => [id, choicesOf(id)])));
console.log(misses.length > 0 ? misses.join('\n') : 'Every target is met.');
process.exitCode = misses.length > 0 ? 1 : 0;
