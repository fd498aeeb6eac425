// npm run rtp -- [game ...] [--rounds N]: each casino game's return, as shown and as worked out.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { CASINO_GAMES } from '../../src/games/casino/catalogue.js';
import { SHARED_GAMES } from '../../src/games/casino/shared/catalogue.js';

interface Return {
  option: string;
  shown: number;
  measured: number;
  /** Null when every draw was enumerated. */
  standardError: number | null;
  /** The game's page must state this return, to two decimals or more. */
  published?: boolean;
}

const MOST_STANDARD_ERRORS = 4;
const ROUNDING = 1e-9;

const { values, positionals } = parseArgs({
  options: { rounds: { type: 'string', default: '1000000' } },
  allowPositionals: true,
});
const rounds = Number(values.rounds);
const known = [...CASINO_GAMES, ...SHARED_GAMES].map(({ id }) => id);
const ids = positionals.length > 0 ? positionals : known;
if (!Number.isSafeInteger(rounds) || rounds < 2 || ids.some((id) => !known.includes(id))) {
  console.error(`Usage: npm run rtp -- [${known.join('|')} ...] [--rounds <2 or more>]`);
  process.exit(2);
}

const percent = (share: number) => `${(share * 100).toFixed(4)}%`;

function isOnPage(id: string, share: number) {
  const page = readFileSync(new URL(`../../docs/players/casino/${id}.md`, import.meta.url), 'utf8');
  const figures = page.match(/[\d.]+(?=%)/g) ?? [];
  const decimalsOf = (figure: string) => Math.max(2, figure.split('.')[1]?.length ?? 0);
  return figures.some(
    (figure) => Number(figure) === Number((share * 100).toFixed(decimalsOf(figure))),
  );
}

console.log('| Game | Option | Shown | Measured | How | Holds |\n|---|---|--:|--:|---|---|');
for (const id of ids) {
  const { measure } = (await import(`../games/casino/${id}/returns.js`)) as {
    measure: (rounds: number) => Return[];
  };
  for (const { option, shown, measured, standardError, published } of measure(rounds)) {
    const margin = MOST_STANDARD_ERRORS * (standardError ?? 0) + ROUNDING;
    const holds = Math.abs(measured - shown) <= margin;
    const how = standardError === null ? 'enumerated' : `sampled, ±${percent(standardError)}`;
    const isStated = !published || isOnPage(id, measured);
    const verdict = !holds ? 'NO' : isStated ? 'yes' : 'NOT ON ITS PAGE';
    const cells = [id, option, percent(shown), percent(measured), how, verdict];
    console.log(`| ${cells.join(' | ')} |`);
    if (!holds || !isStated) process.exitCode = 1;
  }
}
