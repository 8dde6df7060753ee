export const text = {
  close: 'Close',
  hideNotice: 'Hide the notice',
  cancel: 'Cancel',
  skip: 'Skip',
  loading: 'Turning the page…',
  becomes: 'becomes',
  units: { day: 'd', hour: 'h', minute: 'min', second: 's' },
} as const;
