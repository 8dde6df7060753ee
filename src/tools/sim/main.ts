import { runCommand } from './command';
import { REPORTS } from './reports';

const PROGRESS_EVERY_MS = 2000;

let lastShownAt = performance.now();

function showProgress(step: string, done: number, total: number): void {
  if (performance.now() - lastShownAt < PROGRESS_EVERY_MS) return;
  lastShownAt = performance.now();
  console.error(`${step}: ${done} of ${total}`);
}

const { exitCode, text } = runCommand(REPORTS, process.argv.slice(2), showProgress);
(exitCode === 2 ? console.error : console.log)(text);
process.exitCode = exitCode;
