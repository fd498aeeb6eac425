import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { SHIPPED_GAMES } from '../games/catalogue.js';
import { verifyRecord } from '../games/engine/replay.js';
import { decodeText } from '../mud/config/decode.js';
import { cleanLine } from '../base/text/clean-line.js';
import { causeOf, Failure } from './failure.js';
import { loadHomeGames, NO_PACKAGES } from './game-packages.js';

const MOST_MEGABYTES = 64;

function readRecord(path: string): unknown {
  try {
    if (statSync(path).size > MOST_MEGABYTES * 2 ** 20) {
      throw new Error(`it is over ${MOST_MEGABYTES} MB`);
    }
    // Copied from a terminal, a record comes broken into rows, with the prompt around it.
    const text = decodeText(readFileSync(path)).replace(/[\r\n]/g, '');
    const start = text.indexOf('{');
    return JSON.parse(start < 0 ? text : text.slice(start, text.lastIndexOf('}') + 1));
  } catch (error) {
    throw new Failure(cleanLine(`Cannot read ${path} as a match record: ${causeOf(error)}`));
  }
}

/** Replays an exported record, and checks its seed and its result. */
export async function verify(path: string, home: string): Promise<void> {
  const record = readRecord(path);
  // A record of a shipped game verifies whatever state the home is in.
  const named = record instanceof Object && 'game' in record ? record.game : undefined;
  const isOfPackage = named !== undefined && !SHIPPED_GAMES.recorded.some(({ id }) => id === named);
  const { registry } = isOfPackage ? await loadHomeGames(resolve(home)) : NO_PACKAGES;
  const verification = verifyRecord(record, registry.find);
  if (!verification.ok)
    throw new Failure(cleanLine(`${path} does not verify. ${verification.problem}`));
  const { id, game, entrants, inputs, outcome, seedHash, mix } = verification.record;
  const joined = inputs.flatMap((input) => (input.kind === 'join' ? input.entrant : []));
  const names = [...entrants, ...joined].map(({ name }) => name);
  const winners = outcome.winners.map((seat) => names[seat]).join(', ');
  const placing = winners === '' ? 'a draw' : `a win for ${winners}`;
  const result = outcome.multiplier ? `a payout of ${outcome.multiplier} of the stake` : placing;
  console.log(
    cleanLine(
      `Match ${id} (${game}) verifies: ${inputs.length} inputs end in ${result} (${outcome.reason}).`,
    ),
  );
  console.log(`Its seed has the hash ${seedHash}, which should be the one shown at its start.`);
  if (mix) console.log(cleanLine(`It was mixed with the phrase ${JSON.stringify(mix.phrase)}.`));
}
