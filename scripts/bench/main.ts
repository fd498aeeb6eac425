import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { causeOf } from '../../src/cli/failure.js';
import { type Build, buildCommit, RELEASE_1, WORKING_TREE } from './builds.js';
import { allScenarios } from './catalogue.js';
import { compareFigures, formatFigures, meetsTarget } from './report.js';
import type { Figure, Scenario } from './scenario.js';
import { runSides } from './sides.js';

const MOST_MINUTES = 600;

interface Asked {
  readonly names: string[];
  readonly all: boolean;
  readonly minutes: number;
  readonly against: string | undefined;
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function readArguments(): Asked {
  try {
    const { positionals, values } = parseArgs({
      allowPositionals: true,
      options: {
        all: { type: 'boolean', default: false },
        minutes: { type: 'string', default: '10' },
        against: { type: 'string' },
      },
    });
    const minutes = Number(values.minutes);
    if (!(minutes > 0 && minutes <= MOST_MINUTES))
      fail(`--minutes takes a number above 0, up to ${MOST_MINUTES}.`);
    return { names: positionals, all: values.all, minutes, against: values.against };
  } catch (error) {
    return fail(
      `${String(error)}\nThe options are --all, --minutes <number> and --against <commit>.`,
    );
  }
}

const asked = readArguments();
const SCENARIOS = allScenarios(asked.minutes);

function scenarioNamed(typed: string): Scenario {
  const names = SCENARIOS.map(({ name }) => name).join(', ');
  const scenario = SCENARIOS.find(({ name }) => name === typed.toLowerCase());
  return scenario ?? fail(`No scenario is named "${typed}". Choose from: ${names}.`);
}

function report(figures: readonly Figure[], floorName?: string): void {
  console.log(formatFigures(figures, floorName));
  if (!figures.every(meetsTarget)) process.exitCode = 1;
}

async function measure(scenario: Scenario, other: Build | null): Promise<void> {
  const { name, title, isServerless } = scenario;
  console.log(`\n${name}: ${title}`);
  const builds = other && !isServerless ? [WORKING_TREE, other] : [WORKING_TREE];
  const [ours, theirs] = await runSides(name, asked.minutes, builds);
  if (!Array.isArray(ours)) fail(`${name} failed. ${String(ours)}`);
  report(ours);
  if (!other) return;
  const isJudged = other.commit === RELEASE_1;
  if (Array.isArray(theirs)) {
    console.log();
    report(compareFigures(ours, theirs, isJudged), other.name);
    return;
  }
  console.log(`  Not compared with ${other.name}. ${theirs ?? 'It runs no server.'}`);
  if (isJudged && ours.some(({ ofRelease1 }) => ofRelease1 !== undefined)) process.exitCode = 1;
}

const named = asked.names.map(scenarioNamed);
const usual = SCENARIOS.filter(({ lastsMs }) => asked.all || lastsMs === undefined);
const other =
  asked.against === undefined
    ? null
    : await buildCommit(asked.against).catch((error: unknown) => fail(causeOf(error)));
const processor = cpus()[0]?.model ?? 'Unknown processor';
console.log(`${processor}, ${availableParallelism()} cores, Node ${process.version}`);
for (const scenario of named.length > 0 ? named : usual) await measure(scenario, other);
