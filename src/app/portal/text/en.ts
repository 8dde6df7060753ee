export const text = {
  delivered: 'Your purchase has arrived. Mine coins: +{{amount}}',
  pause: {
    title: 'Paused',
    text: 'The tale will wait for you.',
    playOn: 'Play on',
  },
  cloud: {
    hide: 'Hide',
    unreachable:
      'The cloud is not answering. Until it does, the game is saved on this device only.',
    tooLarge: 'The save is too large for the cloud, and is kept on this device only.',
    newer:
      'The cloud holds a save from a newer version, and it has been left untouched. Reload the game to update it.',
    conflict: 'Nothing goes to the cloud until you choose which game to keep.',
  },
  conflict: {
    title: 'Which game goes on?',
    text: 'The cloud holds a different game from this device’s. The one you don’t choose is kept among the backups, and its purchases are carried over.',
    damaged: 'The save in the cloud is damaged. You can put this device’s game in its place.',
    here: 'Here',
    inCloud: 'Cloud',
    keepLocal: 'Keep this one',
    takeCloud: 'Take the cloud’s',
    choose: 'Choose',
  },
} as const;
