/** A player's name in a column of a drawing. One that does not fit ends in a full stop. */
export function shortName(name: string, width: number): string {
  return name.length <= width ? name : `${name.slice(0, width - 1)}.`;
}
