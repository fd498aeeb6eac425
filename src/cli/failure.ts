/** Something that the operator can put right: shown as it is, without a stack trace. */
export class Failure extends Error {}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
