import { lineOf } from './client.js';
import type { Lab, Sizes } from './lab.js';
import { type Load, flatOut } from './loads.js';
import { type Figure, figureOf, inRounds } from './scenario.js';
import type { Server } from './server.js';
import { median, quantile } from './statistics.js';

const ROUND_MS = 2000;
const WARM_UP_MS = 8000;
const MICROS_PER_MS = 1000;
const MS_PER_SECOND = 1000;
const PERCENT = 100;

interface Comparison {
  /** With its players connected. */
  readonly palenque: Server;
  /** Measured on that server. */
  readonly sizes: Sizes;
  readonly load: Load;
  /** For a load too light to get either server's code compiled in one round. */
  readonly warmUp?: Load;
  /** The most CPU for a command, in multiples of the floor's. */
  readonly target?: number;
}

function msBetween(before: NodeJS.CpuUsage, after: NodeJS.CpuUsage): number {
  return (after.user + after.system - before.user - before.system) / MICROS_PER_MS;
}

interface Sample {
  readonly commands: number;
  readonly latencies: readonly number[];
  readonly bytes: number;
  readonly elapsedMs: number;
  readonly serverMs: number;
  readonly driverMs: number;
}

async function drive(server: Server, { load, sizes }: Comparison): Promise<Sample> {
  const { clients, delivered } = server;
  const serverBefore = await server.cpuUsage();
  const driverBefore = process.cpuUsage();
  const start = performance.now();
  const latencies = await load(clients, ROUND_MS);
  const elapsedMs = performance.now() - start;
  const driverMs = msBetween(driverBefore, process.cpuUsage());
  const serverMs = msBetween(serverBefore, await server.cpuUsage());

  // A server that refused or skipped some of the work would look fast.
  const commands = latencies.length;
  const bytes = server.delivered - delivered;
  const expected = commands * (sizes.answer + sizes.broadcast * (clients.length - 1));
  if (bytes !== expected) throw new Error(`A round brought ${bytes} bytes, not ${expected}.`);
  return { commands, latencies, bytes, elapsedMs, serverMs, driverMs };
}

/** A floor's CPU for each reply, in microseconds, with all its clients asking flat out. */
export async function cpuPerReply(floor: Server): Promise<number> {
  let replies = 0;
  const cpu = await floor.cpuFor(async () => {
    replies = (await flatOut(lineOf('mirar'))(floor.clients, ROUND_MS)).length;
  });
  return cpu / replies;
}

/** Puts Palenque, and a floor with as many clients and answers as long, under one load. */
export async function compareWithFloor(lab: Lab, comparison: Comparison): Promise<Figure[]> {
  const { palenque, sizes, target } = comparison;
  const floor = lab.floor(sizes);
  await floor.connect(palenque.clients.length);
  for (const { clients } of [palenque, floor]) await comparison.warmUp?.(clients, WARM_UP_MS);
  const rounds = await inRounds({ palenque, floor }, (server) => drive(server, comparison));
  const figure = (label: string, read: (sample: Sample) => number): Figure =>
    figureOf(label, rounds, read);
  const cpuPerCommand = ({ serverMs, commands }: Sample): number =>
    (serverMs * MICROS_PER_MS) / commands;
  return [
    { ...figure('CPU per command, µs', cpuPerCommand), target },
    figure('Median latency, ms', ({ latencies }) => median(latencies)),
    figure('99th percentile, ms', ({ latencies }) => quantile(latencies, 0.99)),
    figure(
      'Commands a second',
      ({ commands, elapsedMs }) => (commands * MS_PER_SECOND) / elapsedMs,
    ),
    figure('Bytes per command', ({ bytes, commands }) => bytes / commands),
    figure('Server, % of a core', ({ serverMs, elapsedMs }) => (serverMs * PERCENT) / elapsedMs),
    figure('Driver, % of a core', ({ driverMs, elapsedMs }) => (driverMs * PERCENT) / elapsedMs),
  ];
}
