export const riskyEvents = {
  waystone: {
    title: 'The Waystone',
    story:
      '“Go left and be rich, if luck allows. Go right and meet your match.” There is no way straight on.',
    first: 'Go left',
    firstDone: 'A merchant’s cart lies in the ditch, long forgotten.',
    second: 'Go right',
    secondDone: 'Something large is already waiting.',
    failed: 'The only thing in the pit is you.',
  },
  hoofprint: {
    title: 'The Hoofprint',
    story: 'The sun is high and the well is far. A goat’s hoofprint stands full of water.',
    first: 'Drink',
    firstDone: 'It is living water, sweet and cold.',
    second: 'Go thirsty',
    secondDone: 'Your lips crack, but they are still your own.',
    failed: 'You are not quite a goat. Still, you jump at every rustle.',
  },
  kupalaNight: {
    title: 'Kupala Night',
    story:
      'Bonfires burn by the river. Tonight the fern flowers over buried treasure, and the forest guards it.',
    first: 'Seek the flower',
    firstDone: 'A red spark in the dark, and something under it.',
    second: 'Leap the fire',
    secondDone: 'It singes your heels, and burns off what you don’t need.',
    failed: 'Unseen hands drag you through the brambles until dawn.',
  },
  devilsDice: {
    title: 'Dice at the Mill',
    story:
      'A little devil rattles dice in the old mill. “Play for a year of your life? Or just take this purse. It comes with a lodger.”',
    first: 'Throw the dice',
    firstDone: 'Two sixes. He spits, and opens his chest.',
    second: 'Take the purse',
    secondDone: 'Something thin climbs onto your shoulders.',
    failed: 'Two ones. You find a grey hair.',
  },
  bathhouse: {
    title: 'The Bathhouse',
    story: 'It is past midnight, and the last steam belongs to the bannik. The door is ajar.',
    first: 'Steam with him',
    firstDone: 'He thrashes you with birch twigs, and you come out as good as new.',
    second: 'Leave him a gift',
    secondDone: 'A hairy hand passes out a bundle of twigs.',
    failed: 'He throws you into the snow, and you can’t stop shivering.',
  },
  barrow: {
    title: 'The Barrow',
    story:
      'An old hero sleeps in an open mound, his gear beside him. He might have something to teach.',
    first: 'Wake him',
    firstDone: 'He yawns, and shows you how it was done in his day.',
    second: 'Take his keepsake',
    secondDone: 'It comes easily, and so does his drowsiness.',
    failed: 'He swats you like a fly, and turns over.',
  },
  goldenCage: {
    title: 'The Golden Cage',
    story:
      'A golden cage hangs in a walled garden. “Take a feather,” said the wolf, “but don’t touch the cage.”',
    first: 'Touch the cage',
    firstDone: 'For once, nobody has tied any bells to it.',
    second: 'Take a feather',
    secondDone: 'It burns your fingers, and tempers whatever it touches.',
    failed: 'Strings ring all over the garden. Here comes the keeper.',
  },
};
