import { line, padded, span } from './line.js';
import { type Text, msg } from './message.js';
import { type Output, art } from './output.js';
import { COMMAND_STYLE } from './template.js';
import { widthOf } from './width.js';
import { wrap } from './wrap.js';

export interface GlossaryEntry {
  /** Something to type. */
  readonly term: string;
  readonly meaning: Text;
}

const MARGIN = '  ';

/** Terms with their meanings wrapped beside them. A screen reader hears "term: meaning". */
export function glossary(entries: readonly GlossaryEntry[]): Output {
  return ({ catalogue, reader, width }) => {
    if (reader) {
      return entries.map(({ term, meaning }) =>
        msg('common.field', { label: term, value: meaning }),
      );
    }
    const termWidth = Math.max(0, ...entries.map(({ term }) => widthOf(term)));
    const rows = entries.flatMap(({ term, meaning }) => {
      const cell = padded([span(term, COMMAND_STYLE)], termWidth);
      const row = line(MARGIN, cell, MARGIN, catalogue.line(meaning));
      return wrap(row, width ?? Infinity, termWidth + 2 * MARGIN.length);
    });
    return art(rows);
  };
}
