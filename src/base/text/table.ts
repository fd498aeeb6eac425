import { blockWidth, columns } from './layout.js';
import { type Alignment, type Line, styled } from './line.js';
import { type Param, type Text, msg } from './message.js';
import { type Output, USUAL_WIDTH, art, hanging } from './output.js';

export interface Column {
  readonly title: Text;
  readonly align?: Alignment;
}

/** A column for each name, titled by the message `<prefix>.<name>`. */
export function columnsOf(
  prefix: string,
  names: readonly string[],
  alignmentOf: (name: string) => Alignment = (): Alignment => 'left',
): Column[] {
  return names.map((name) => ({ title: msg(`${prefix}.${name}`), align: alignmentOf(name) }));
}

/** Columns where they fit; for a screen reader or a narrow window, one labelled record a line. */
export function table(heading: readonly Column[], rows: readonly (readonly Param[])[]): Output {
  return ({ catalogue, reader, width }) => {
    if (!reader) {
      const cell = (value: Param): Line => catalogue.line(msg('common.value', { value }));
      const titles = heading.map(({ title }) => styled(cell(title), { bold: true }));
      const alignments = heading.map(({ align }) => align ?? 'left');
      const lines = columns([titles, ...rows.map((row) => row.map(cell))], alignments);
      if (blockWidth(lines) <= (width ?? USUAL_WIDTH)) return art(lines);
    }
    return rows.map((row) => {
      const fields = heading.flatMap(({ title }, column) => {
        const value = row[column] ?? '';
        return value === '' ? [] : msg('common.field', { label: title, value });
      });
      return hanging(msg('common.record', { fields }));
    });
  };
}
