// blessed reads only the first mouse report of each packet, and takes the rest for typing.
import type { Point } from './frame.js';

export type Gesture =
  /** For the line editor: text, and the keys that edit it. */
  | { readonly kind: 'keys'; readonly keys: string }
  | { readonly kind: 'click'; readonly at: Point }
  | { readonly kind: 'wheel'; readonly at: Point; readonly direction: number }
  | { readonly kind: 'page'; readonly direction: number }
  | { readonly kind: 'complete' | 'escape' | 'redraw' | 'quit' };

const ESCAPE = '\x1b';
const SEQUENCE = new RegExp(
  `(${ESCAPE}\\[(?:M[^]{3}|[\\d;<]*[A-Za-z~])|(?!${ESCAPE})\\p{Cc})`,
  'u',
);
const UNFINISHED = new RegExp(`${ESCAPE}(?:\\[(?:M[^]{0,2}|[\\d;<]{0,20}))?$`);
const SGR_MOUSE = /^\[<(\d+);(\d+);(\d+)([Mm])$/;
const X10_MOUSE = '[M';
const X10_OFFSET = 32;
const BUTTON = { left: 0, wheelUp: 64, wheelDown: 65 } as const;

const NAMED = new Map<string, Gesture | null>([
  ['\t', { kind: 'complete' }],
  ['\x03', { kind: 'quit' }],
  ['\f', { kind: 'redraw' }],
  [`${ESCAPE}[5~`, { kind: 'page', direction: -1 }],
  [`${ESCAPE}[6~`, { kind: 'page', direction: 1 }],
  // Suspending would leave the shell a raw terminal; undo and yank would bring back a password.
  ...['\x1a', '\x1f', '\x1e', '\x19', ''].map((keys) => [keys, null] as const),
]);

function mouse([button, column = 0, row = 0]: readonly number[]): Gesture | null {
  const at = { left: column - 1, top: row - 1 };
  if (button === BUTTON.left) return { kind: 'click', at };
  if (button === BUTTON.wheelUp) return { kind: 'wheel', at, direction: -1 };
  return button === BUTTON.wheelDown ? { kind: 'wheel', at, direction: 1 } : null;
}

function gestureOf(keys: string): Gesture | null {
  const named = NAMED.get(keys);
  if (named !== undefined) return named;
  const sequence = keys.startsWith(ESCAPE) ? keys.slice(1) : '';
  const report = SGR_MOUSE.exec(sequence);
  if (report) return report.at(-1) === 'M' ? mouse(report.slice(1, -1).map(Number)) : null;
  if (!sequence.startsWith(X10_MOUSE)) return { kind: 'keys', keys };
  const codes = Array.from(sequence.slice(X10_MOUSE.length));
  return mouse(codes.map((code) => code.charCodeAt(0) - X10_OFFSET));
}

/** Reads what a terminal sends, wherever its packets are cut. */
export class GestureReader {
  private held = '';

  read(packet: string): Gesture[] {
    const text = this.held + packet;
    this.held = '';
    if (text === ESCAPE) return [{ kind: 'escape' }];
    this.held = UNFINISHED.exec(text)?.[0] ?? '';
    const whole = text.slice(0, text.length - this.held.length);
    return whole.split(SEQUENCE).flatMap((keys) => gestureOf(keys) ?? []);
  }
}
