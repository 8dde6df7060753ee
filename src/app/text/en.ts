export const text = {
  title: 'Thrice-Nine',
} as const;
