export const text = {
  title: 'Thrice-Nine',
  toTown: 'To the town',
  settings: {
    title: 'Settings',
    language: 'Language',
    sound: 'Sound',
    music: 'Music',
    vibration: 'Vibration',
    vibrationNote: 'On devices that have it',
    reducedMotion: 'Less motion',
    reducedMotionNote: 'Pictures stand still, and nothing flies',
  },
  credits: {
    title: 'Credits',
    pictures: 'The pictures are drawn by code, after the storybooks of Ivan Bilibin.',
    icons: 'Icons, recoloured: Game Icons, by Lorc, Delapouite and contributors (CC BY 3.0).',
    fonts:
      'Fonts: Ruslan Display, by Oleg Snarsky, Denis Masharov and Vladimir Rabdu; Alegreya and Alegreya Sans, by the Alegreya Project Authors (SIL Open Font License 1.1).',
  },
  crash: {
    title: 'The tale stumbled',
    text: 'This page could not be shown. Your progress is unharmed, and you can download a copy of it.',
  },
  save: {
    export: 'Download the save',
    writeFailed: 'The game is not being saved: the browser’s storage is full or blocked.',
    invalidState:
      'Something went wrong, so the game is not being saved. The last good save is kept.',
    damaged: {
      title: 'The save is damaged',
      whole: 'None of your saved game could be read.',
      partly:
        'These parts could not be read, and would start afresh: {{parts}}. The rest is sound.',
      kept: 'Nothing has been erased. If you go on, a copy of the damaged save stays in this browser; you can also download it now.',
      noRoom:
        'The browser has no room for the copy, so nothing was changed. Free some space and try again.',
      goOn: 'Go on',
      startOver: 'New game',
    },
    elsewhere: {
      title: 'Open elsewhere',
      text: 'The game has been opened in another tab, and your progress is there. This tab has stopped saving.',
      playHere: 'Play here',
    },
    newer: {
      title: 'Time to update',
      text: 'This save was made by a newer version of the game, and has been left untouched. Update the game to play on.',
      reload: 'Reload',
    },
    sections: {
      game: 'the clock',
      settings: 'settings',
      developer: 'developer marks',
      inventory: 'the knapsack',
      mail: 'mail',
      fishing: 'fishing',
      mine: 'the mine',
      town: 'the town',
      army: 'the army',
      world: 'the world map',
    },
  },
  developer: {
    title: 'Developer panel',
    warning: 'A save that this panel has touched posts no scores.',
    time: 'Game time: {{time}}',
    skip_one: '+{{count}} hour',
    skip_other: '+{{count}} hours',
    grant: 'Grant',
    town: 'The town',
    spoilFood: 'Spoil all the food',
    items: '+{{amount}} of every item',
    mineCoins: '+{{amount}} mine coins',
  },
} as const;
