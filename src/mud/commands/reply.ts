import type { Refusal } from '../../base/refusal.js';

export interface Done {
  /** The id of what the command made, for scripts. */
  readonly id?: number;
  /** A question was asked in its place. Nothing was done, so a script is still given this. */
  readonly refusal?: Refusal;
}

/** The command goes on when a background job ends. The player's next lines wait for it. */
export class Later {
  constructor(
    readonly next: Promise<Action>,
    /** Called if the link ends first, so that a job nobody waits for can be dropped. */
    readonly abandon?: () => void,
  ) {}
}

/** How a command ended. It says its own output, but a refusal is said for it. */
export type Reply = Done | Refusal | Later;

/** What a line turned out to mean, ready to run. */
export type Action = () => Reply;

export const DONE: Done = {};

/** Done, and it was a move, so its time never counts towards the slow lane. */
export const PLAYED: Done = {};

/** The refusal, which is left unsaid if the player was `asked` what they meant. */
export function refusedUnless(asked: Reply | null | undefined, refusal: Refusal): Reply {
  if (!asked) return refusal;
  return asked === DONE ? { refusal } : asked;
}

export function made(id: number): Done {
  return { id };
}

/** `then` runs in a unit of its own, so it must check again whatever could have changed. */
export function later<Result>(
  job: Promise<Result>,
  then: (result: Result) => Reply,
  abandon?: () => void,
): Later {
  return new Later(
    job.then((result) => () => then(result)),
    abandon,
  );
}

/** Passes a reply through `change` once it is final, which may be after some jobs. */
export function whenFinal(reply: Reply, change: (final: Done | Refusal) => Reply): Reply {
  if (!(reply instanceof Later)) return change(reply);
  return later(reply.next, (action) => whenFinal(action(), change), reply.abandon);
}
