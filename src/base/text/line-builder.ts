import { memoize } from '../memoize.js';
import { type Line, type Span, spaces, span } from './line.js';
import type { Style } from './style.js';

const showsOnSpaces = memoize(({ background, inverse, underline, target }: Style) =>
  Boolean(background ?? inverse ?? underline ?? target),
);

function hidesSpaces(style: Style | undefined): boolean {
  return style === undefined || !showsOnSpaces(style);
}

/** Writes one line in as few spans as it can: each costs again when it is measured and sent. */
export class LineBuilder {
  private readonly spans: Span[] = [];
  private text = '';
  private style: Style | undefined;
  private isHidingSpaces = true;
  /** Spaces that look like any other. They are written only if something follows them. */
  private blanks = 0;

  write(text: string, style?: Style): void {
    if (text === ' ') return this.space(1, style);
    this.add(text, style);
  }

  space(count: number, style?: Style): void {
    if (count <= 0) return;
    if (hidesSpaces(style)) this.blanks += count;
    else this.add(spaces(count), style);
  }

  /** The line, without the blanks at its end. */
  finish(): Line {
    this.changeTo(undefined);
    return this.spans;
  }

  /** The line with them, for more to follow it. */
  finishPart(): Line {
    this.add('', this.isHidingSpaces || this.blanks === 0 ? this.style : undefined);
    return this.finish();
  }

  private add(text: string, style: Style | undefined): void {
    if (this.blanks > 0) {
      if (this.text === '' || !this.isHidingSpaces)
        this.changeTo(hidesSpaces(style) ? style : undefined);
      this.text += spaces(this.blanks);
      this.blanks = 0;
    }
    if (style !== this.style) this.changeTo(style);
    this.text += text;
  }

  private changeTo(style: Style | undefined): void {
    if (this.text !== '') this.spans.push(span(this.text, this.style));
    this.text = '';
    this.style = style;
    this.isHidingSpaces = hidesSpaces(style);
  }
}
