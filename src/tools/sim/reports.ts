import type { Reports } from './command';
import { mineReport } from './mine/report';

export const REPORTS: Reports = {
  mine: { about: "the mine's pacing", run: mineReport },
};
