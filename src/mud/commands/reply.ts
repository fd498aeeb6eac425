import type { Refusal } from '../../base/refusal.js';

export interface Done {
  /** The id of what the command made, for scripts. */
  readonly id?: number;
}

/** The command goes on when a background job ends. The player's next lines wait for it. */
export class Later {
  constructor(readonly next: Promise<Action>) {}
}

/** How a command ended. It says its own output, but a refusal is said for it. */
export type Reply = Done | Refusal | Later;

/** What a line turned out to mean, ready to run. */
export type Action = () => Reply;

export const DONE: Done = {};

export function made(id: number): Done {
  return { id };
}

/** `then` runs in a unit of its own, so it must check again whatever could have changed. */
export function later<Result>(job: Promise<Result>, then: (result: Result) => Reply): Later {
  return new Later(job.then((result) => () => then(result)));
}
