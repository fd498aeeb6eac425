// Loaded with --import into each server that is measured, so the product needs no hook. Plain
// JavaScript, like the floor: no TypeScript loader runs in a measured process.
import process from 'node:process';

process.on('message', (question) => {
  if (question === 'memory') {
    globalThis.gc();
    process.send(process.memoryUsage());
  } else {
    process.send(process.cpuUsage());
  }
});

// The benchmark is gone, however it ended.
process.on('disconnect', () => process.exit());
