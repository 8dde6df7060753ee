export const text = {
  title: 'Aquarium',
  back: 'Back',
  slots: 'Fish in the aquarium',
  buySlot: 'Add a slot',
  empty:
    'Nobody lives here yet. Press “To the aquarium” on a catch: it is free, and the catch still pays.',
  fish: '{{name}}, {{variant}}, {{weight}}',
  weight: 'Weight',
  rarity: 'Rarity',
  variant: 'Scales',
  plain: 'Plain',
  release: 'Release',
  releaseWarning: '{{name}} will swim away for good. Releasing a fish pays nothing.',
} as const;
