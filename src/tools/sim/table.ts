import { type Figure, isMet } from './report';

const number = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 3 });

function rangeOf({ least, most }: Figure): string {
  if (least === undefined) return most === undefined ? '' : `at most ${number(most)}`;
  if (most === undefined) return `at least ${number(least)}`;
  return least === most ? number(least) : `${number(least)} to ${number(most)}`;
}

function verdictOf(figure: Figure): string {
  if (!isMet(figure)) return 'MISSED';
  return rangeOf(figure) && 'ok';
}

export function tableOf(figures: readonly Figure[]): string[] {
  if (figures.length === 0) return [];
  const rows = [
    ['Figure', 'Value', 'Range', 'Verdict'],
    ...figures.map((figure) => [
      figure.name,
      number(figure.value),
      rangeOf(figure),
      verdictOf(figure),
    ]),
  ];
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) =>
        column === 1 ? cell.padStart(widthOf(column)) : cell.padEnd(widthOf(column)),
      )
      .join('  ')
      .trimEnd(),
  );
}
