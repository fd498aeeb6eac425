import type { Mode } from '../rules/hooks.js';
import { lastStanding } from './last-standing.js';

export const MODES: readonly Mode[] = [lastStanding];
