import type { Scenario } from './scenario.js';
import { backup } from './scenarios/backup.js';
import { bots } from './scenarios/bots.js';
import { chess } from './scenarios/chess.js';
import { crowd } from './scenarios/crowd.js';
import { dear } from './scenarios/dear.js';
import { decir } from './scenarios/decir.js';
import { flood } from './scenarios/flood.js';
import { formats } from './scenarios/formats.js';
import { heap } from './scenarios/heap.js';
import { guesses, logins } from './scenarios/logins.js';
import { mirar } from './scenarios/mirar.js';
import { move } from './scenarios/move.js';
import { offline } from './scenarios/offline.js';
import { omiq, thousand } from './scenarios/omiq.js';
import { scale } from './scenarios/scale.js';
import { seeks } from './scenarios/seeks.js';
import { sharedTable } from './scenarios/shared-table.js';

export function allScenarios(heapMinutes: number): Scenario[] {
  return [
    mirar,
    decir,
    move,
    crowd,
    scale,
    backup,
    seeks,
    sharedTable,
    flood,
    guesses,
    logins,
    dear,
    omiq,
    thousand,
    chess,
    offline,
    bots,
    formats,
    heap(heapMinutes),
  ];
}
