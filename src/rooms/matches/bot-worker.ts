// The thread in which bots search. It answers thoughts one at a time, in order.
import { parentPort } from 'node:worker_threads';
import { type Thought, think } from './thinker.js';

parentPort?.on('message', (thought: Thought) => {
  try {
    parentPort?.postMessage({ move: think(thought) });
  } catch (error) {
    parentPort?.postMessage({ error });
  }
});
