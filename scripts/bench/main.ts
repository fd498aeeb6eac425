import { availableParallelism, constants, cpus } from 'node:os';
import { Lab } from './lab.js';
import { formatFigures, meetsTarget } from './report.js';
import type { Scenario } from './scenario.js';
import { chess } from './scenarios/chess.js';
import { decir } from './scenarios/decir.js';
import { memory } from './scenarios/memory.js';
import { mirar } from './scenarios/mirar.js';
import { omiq } from './scenarios/omiq.js';

const SCENARIOS: readonly Scenario[] = [mirar, decir, memory, omiq, chess];
/** A shell reports death by a signal as this plus its number. */
const SIGNALLED = 128;

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function scenarioNamed(typed: string): Scenario {
  const names = SCENARIOS.map(({ name }) => name).join(', ');
  const scenario = SCENARIOS.find(({ name }) => name === typed.toLowerCase());
  return scenario ?? fail(`No scenario is named "${typed}". Choose from: ${names}.`);
}

// Unlike a signal's default action, `exit` lets the lab clear up.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(SIGNALLED + constants.signals[signal]));
}

const named = process.argv.slice(2).map(scenarioNamed);
const processor = cpus()[0]?.model ?? 'Unknown processor';
console.log(`${processor}, ${availableParallelism()} cores, Node ${process.version}`);

for (const scenario of named.length > 0 ? named : SCENARIOS) {
  console.log(`\n${scenario.name}: ${scenario.title}`);
  const lab = new Lab();
  const figures = await lab
    .run(() => scenario.run(lab))
    .catch((error: unknown) => fail(`${scenario.name} failed. ${String(error)}`));
  console.log(formatFigures(figures));
  if (!figures.every(meetsTarget)) process.exitCode = 1;
}
