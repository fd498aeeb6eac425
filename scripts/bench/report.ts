import type { Figure } from './scenario.js';
import { median } from './statistics.js';

const LABEL_WIDTH = 28;
const NUMBER_WIDTH = 10;

function ratiosOf({ rounds }: Figure): number[] {
  return rounds.map(({ palenque, floor }) => palenque / floor);
}

/** Written so that a ratio that is not a number misses too. */
export function meetsTarget(figure: Figure): boolean {
  return figure.target === undefined || median(ratiosOf(figure)) <= figure.target;
}

function formatNumber(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

function row(label: string, cells: readonly string[], note: string): string {
  const padded = cells.map((cell) => cell.padStart(NUMBER_WIDTH)).join('');
  return `  ${label.padEnd(LABEL_WIDTH)}${padded}  ${note}`;
}

function figureRow(figure: Figure, floorName: string): string {
  const { label, rounds, target, note } = figure;
  const ratios = ratiosOf(figure);
  const medians = [
    rounds.map(({ palenque }) => palenque),
    rounds.map(({ floor }) => floor),
    ratios,
  ];
  const cells = medians.map((values) => formatNumber(median(values)));
  const line = row(label, cells, ratios.map(formatNumber).join(' '));
  const verdict = meetsTarget(figure) ? 'met' : 'MISSED';
  const judged = target === undefined ? [] : `target, at most ${target}× ${floorName}: ${verdict}`;
  return [line, judged, note ?? []].flat().join('\n    ');
}

/** `otherName` heads the second column, when that is another build and not a floor. */
export function formatFigures(figures: readonly Figure[], otherName?: string): string {
  const heading = row('', ['Palenque', otherName ?? 'Floor', 'Ratio'], 'By round');
  const rows = figures.map((figure) => figureRow(figure, otherName ?? 'the floor'));
  return [heading, ...rows].join('\n');
}

/** The same figures, with another build's rounds as their floor. */
export function compareFigures(
  ours: readonly Figure[],
  theirs: readonly Figure[],
  areOfRelease1: boolean,
): Figure[] {
  return ours.map(({ label, rounds, ofRelease1 }, index) => ({
    label,
    rounds: rounds.map(({ palenque }, round) => ({
      palenque,
      floor: theirs[index]?.rounds[round]?.palenque ?? NaN,
    })),
    target: areOfRelease1 ? ofRelease1 : undefined,
  }));
}
