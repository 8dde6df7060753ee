/** Short enough that a tap or a frame never waits long, on a slow phone too. */
const SLICE_MS = 12;

// A message is not held back as nested timers are, nor stopped in a hidden tab as frames are.
const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', resolve);
    port1.start();
    port2.postMessage(null);
  });

/** Runs long work step by step, and lets the page breathe between slices of it. */
export async function inSlices(steps: Iterable<Promise<unknown> | undefined>): Promise<void> {
  await nextTask();
  let sliceEnd = performance.now() + SLICE_MS;
  for (const waiting of steps) {
    if (!waiting && performance.now() < sliceEnd) continue;
    await (waiting ?? nextTask());
    sliceEnd = performance.now() + SLICE_MS;
  }
}
