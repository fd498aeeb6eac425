import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt } from '../../src/base/lists.js';
import type { Client } from './client.js';

/**
 * Drives the clients for `ms`, and gives each command's latency in milliseconds. No load sends a
 * line before the last one was answered, so neither server can merge two answers into one write.
 */
export type Load = (clients: readonly Client[], ms: number) => Promise<number[]>;

/** Every client sends the line again as soon as it has the answer. */
export function flatOut(line: Buffer): Load {
  return async (clients, ms) => {
    const latencies: number[] = [];
    const end = performance.now() + ms;
    const repeat = (client: Client): Promise<void> =>
      new Promise((resolve) => {
        let sentAt = performance.now();
        client.onPrompt = () => {
          const now = performance.now();
          latencies.push(now - sentAt);
          sentAt = now;
          if (now < end) client.send(line);
          else resolve();
        };
        client.send(line);
      });
    await Promise.all(clients.map(repeat));
    return latencies;
  };
}

/** The first client sends the line at a steady rate. It is answered when everyone has heard it. */
export function steadyBroadcast(line: Buffer, everyMs: number): Load {
  return async (clients, ms) => {
    const latencies: number[] = [];
    const start = performance.now();
    for (let due = start; performance.now() < start + ms; due += everyMs) {
      if (due > performance.now()) await sleep(due - performance.now());
      const sentAt = performance.now();
      await new Promise<void>((resolve) => {
        let waiting = clients.length;
        const heard = (): void => {
          if (--waiting === 0) resolve();
        };
        for (const client of clients) client.onPrompt = heard;
        clients[0]?.send(line);
      });
      latencies.push(performance.now() - sentAt);
    }
    return latencies;
  };
}

/**
 * Gives each actor a turn every `everyMs`, `times` over, with their turns spread evenly. An act
 * gives its latency.
 */
export async function paced<Actor>(
  actors: readonly Actor[],
  { everyMs, times }: { readonly everyMs: number; readonly times: number },
  act: (actor: Actor) => Promise<number>,
): Promise<number[]> {
  const start = performance.now();
  const latencies: number[] = [];
  const acts = actors.map(() => Promise.resolve());
  // One timer for all: setting thousands at once stalls the driver, which would count as latency.
  for (let turn = 0; turn < times; turn++) {
    for (const [index, actor] of actors.entries()) {
      const wait = start + (turn + index / actors.length) * everyMs - performance.now();
      if (wait > 0) await sleep(wait);
      acts[index] = itemAt(acts, index).then(async () => void latencies.push(await act(actor)));
    }
  }
  await Promise.all(acts);
  return latencies;
}
