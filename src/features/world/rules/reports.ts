import { current } from 'immer';
import { MOST_REPORTS } from '../content/map';
import type { Report, WorldState } from './state';

/** At the limit, the oldest report that has been seen makes room, or else the oldest of all. */
export function fileReport(world: WorldState, report: Report): void {
  // A plain list, since searching and splicing a draft would make a draft of every report.
  const reports = current(world.reports);
  const oldest = Math.max(
    0,
    reports.findIndex(({ isSeen }) => isSeen),
  );
  world.reports = [
    ...(reports.length < MOST_REPORTS ? reports : reports.toSpliced(oldest, 1)),
    report,
  ];
}

/** The queue of popups, oldest first. */
export const unseenReports = ({ reports }: WorldState): Report[] =>
  reports.filter(({ isSeen }) => !isSeen);
