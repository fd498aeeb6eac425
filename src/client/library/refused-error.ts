/** The server refused a login. The message is what it said. */
export class RefusedError extends Error {
  override readonly name = 'RefusedError';

  /** `code` is stable, and the same in every language. */
  constructor(
    readonly code: string,
    text: string,
  ) {
    super(text);
  }
}
