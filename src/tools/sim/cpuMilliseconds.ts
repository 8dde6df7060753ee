/**
 * The time that some work takes on its own thread. The clock also counts other programs, and the
 * processor time also counts the engine's compiler threads, so the lesser is the nearer.
 */
export function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  const start = performance.now();
  work();
  const elapsed = performance.now() - start;
  const { user, system } = process.cpuUsage(before);
  return Math.min(elapsed, (user + system) / 1000);
}
