export const text = {
  noWebGL:
    'The pictures need WebGL 2, and this browser has it turned off or lacks it. Turn on hardware acceleration, or update the browser. Your save is safe.',
} as const;
