export const text = {
  close: 'Close',
} as const;
