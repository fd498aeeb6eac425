// The ticking is worked out here without the fuse, so it cannot give the fuse away.
import { itemAt } from '../../../base/lists.js';
import { between } from '../../engine/rng.js';
import type { Moment } from '../../engine/rules.js';
import { type Options, PACES, type Pace } from './options.js';

type Tempo = Pick<Options, 'ticks' | 'quickenEvery' | 'headStart'>;

export interface Ticking {
  /** When the bomb was lit, less its head start. */
  readonly since: number;
  readonly pace: Pace;
  readonly nextAt: number;
}

export function tickingAt({ ticks, quickenEvery }: Tempo, since: number, now: number): Ticking {
  const level = Math.min(PACES.length - 1, Math.floor((now - since) / quickenEvery));
  return { since, pace: itemAt(PACES, level), nextAt: now + itemAt(ticks, level) };
}

export function startTicking(tempo: Tempo, { rng, ms }: Moment): Ticking {
  return tickingAt(tempo, ms - between(rng, 0, tempo.headStart), ms);
}
