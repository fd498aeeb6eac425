import { type Message, type Params, msg } from './text/message.js';

/** What scripts see in `Palenque.Result`. Public surface: codes are added, never renamed. */
export const REFUSAL_CODES = [
  'unknown-command',
  'bad-argument',
  'not-found',
  'not-allowed',
  'wrong-place',
  'wrong-state',
  'wrong-password',
  'conflict',
  'busy',
  'limit',
  'no-funds',
  'stale',
  'not-your-turn',
  'illegal-move',
  'internal-error',
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** Bad input as a value: a stable code for scripts, and the cause in words for people. */
export class Refusal {
  constructor(
    readonly code: RefusalCode,
    readonly message: Message,
  ) {}
}

export function refuse(code: RefusalCode, key: string, params?: Params): Refusal {
  return new Refusal(code, msg(key, params));
}
