import type { Mode } from '../rules/hooks.js';
import { lastStanding } from './last-standing.js';

/** The first blow that lands eliminates, at once: its victim does not strike back. */
export const suddenDeath: Mode = {
  ...lastStanding,
  id: 'sudden-death',
  isSudden: true,
  hooks: {
    afterHit(round, { attacker, victim }) {
      round.fell(victim, 'slain', attacker.seat);
    },
  },
};
