export const text = {
  title: 'Mail',
  empty: 'The post dove has brought nothing yet. Look for a letter when the mine’s season ends.',
  unread: 'Unread',
  attached: 'Sent with the letter',
  strangeItems:
    'Something in this parcel is from another version of the game. It will be kept for you.',
  claim: 'Claim',
  claimAll: 'Claim all',
  claimed: 'In your knapsack',
  seasonEnded: {
    subject: 'Season {{season}} is over',
    body: 'The picks are still and the lanterns are out. Your miners went down to a depth of {{depth, number}}, and whatever they left lying I have gathered up for you.',
    coins_one: 'The {{count, number}} coin that you never spent I have traded for gems.',
    coins_other: 'The {{count, number}} coins that you never spent I have traded for gems.',
    farewell: 'Come again: my mountain has grown new veins.',
    sender: 'The Mistress of the Copper Mountain',
  },
  safeOpened: {
    subject: 'The safe is open',
    body: 'All season I have pined over your treasure, and not a crumb is missing. Take it back with {{interestPercent}}% on top, and be quick, before I think better of it.',
    sender: 'Koschei, Keeper of the Treasury',
  },
  unknown: {
    subject: 'A letter from afar',
    body: 'It came from beyond thrice-nine lands, and the rain has washed the words away. Whatever came with it is yours.',
    sender: 'The post dove',
  },
} as const;
