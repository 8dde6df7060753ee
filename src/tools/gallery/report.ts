/** Prints each story's faults as they are found, then the count. Any fault fails the command. */
export async function reportFaults(
  stories: readonly string[],
  faultsOf: (story: string) => Promise<readonly string[]>,
): Promise<void> {
  let faulty = 0;
  for (const story of stories) {
    const faults = await faultsOf(story);
    if (faults.length === 0) continue;
    faulty++;
    console.log([story, ...faults].join('\n  '));
  }
  console.log(`${stories.length} stories, ${faulty} with faults`);
  if (faulty > 0) process.exitCode = 1;
}
