import { MOST_REPORTS } from '../content/map';
import type { Report, WorldState } from './state';

/** At the limit, the oldest report that has been seen makes room, or else the oldest of all. */
export function fileReport({ reports }: WorldState, report: Report): void {
  if (reports.length >= MOST_REPORTS) {
    reports.splice(
      Math.max(
        0,
        reports.findIndex(({ isSeen }) => isSeen),
      ),
      1,
    );
  }
  reports.push(report);
}

/** The queue of popups, oldest first. */
export const unseenReports = ({ reports }: WorldState): Report[] =>
  reports.filter(({ isSeen }) => !isSeen);
