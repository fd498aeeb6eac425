// Loaded with --import into each server that is measured, so the product needs no hook. Plain
// JavaScript, like the floor: no TypeScript loader runs in a measured process.
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { setInterval } from 'node:timers';

const MICROS_PER_MS = 1000;
/** A tick that took less CPU than this was only the timer itself. */
const IDLE_TICK_CPU_MS = 0.5;
const NO_TURN = { ms: 0, busyMs: 0, cpuMs: 0 };

let longest = NO_TURN;
let isTiming = false;

/** @returns {{ ms: number, cpuMs: number }} */
function now() {
  const { user, system } = process.cpuUsage();
  return { ms: performance.now(), cpuMs: (user + system) / MICROS_PER_MS };
}

/**
 * A timer of 1 ms is as late as the event loop was blocked. Only a scenario that asks pays for it.
 * @returns {void}
 */
function timeTurns() {
  isTiming = true;
  let last = now();
  setInterval(() => {
    const tick = now();
    const cpuMs = tick.cpuMs - last.cpuMs;
    longest = {
      ms: Math.max(longest.ms, tick.ms - last.ms),
      busyMs: Math.max(longest.busyMs, Math.min(cpuMs, tick.ms - last.ms)),
      cpuMs: longest.cpuMs + (cpuMs < IDLE_TICK_CPU_MS ? 0 : cpuMs),
    };
    last = tick;
  }, 1);
}

process.on('message', (question) => {
  if (question === 'memory' || question === 'in-use') {
    if (question === 'memory') globalThis.gc();
    process.send(process.memoryUsage());
  } else if (question === 'resources') {
    process.send(process.resourceUsage());
  } else if (question === 'turn') {
    if (!isTiming) timeTurns();
    process.send(longest);
    longest = NO_TURN;
  } else {
    process.send(process.cpuUsage());
  }
});

// The benchmark is gone, however it ended.
process.on('disconnect', () => process.exit());
// A server that refuses to start must end, so that the benchmark hears of it.
// Worker threads load this too, and have no channel.
process.channel?.unref();
