export const text = {
  title: 'The Tale',
  teller: 'The Learned Cat',
  chapter: 'Chapter {{number}}. {{name}}',
  chapters: {
    roads: {
      name: 'Four Roads',
      opening:
        'In the thrice-nine kingdom there stood a little town, and over it hung the shadow of Zmey Gorynych, who carried good folk off to his castle. And who came to rule that town? Why, you did.',
    },
    hearth: {
      name: 'Hearth and Home',
      opening:
        'A tale is soon told, but a deed is not soon done. Before you go after a serpent, put your own house in order.',
    },
    strength: {
      name: 'Strength Grows',
      opening:
        'The town grew, not by the day but by the hour. Word of it flew to the castle, and one of the three heads woke up.',
    },
    deeds: {
      name: 'Mighty Deeds',
      opening:
        'The second head woke, and called out its servants from wood and road. Well, fear has big eyes, but hands get the work done.',
    },
    serpent: {
      name: 'Against the Serpent',
      opening:
        'Then the third head woke, and smoke hid the sun. The time had come to gather the host.',
    },
  },
  steps: {
    firstOre: {
      task: 'Dig ore in the mine',
      telling:
        'Mrr, welcome! I am the Learned Cat, and this tale is about you. It begins under the hill.',
    },
    firstMarch: {
      task: 'Send out a march',
      telling:
        'There is iron for swords, and none too soon: the serpent’s bandits sit on every road.',
    },
    firstCatch: {
      task: 'Catch a fish',
      telling:
        'While the soldiers march, who is to feed them? To the river! I ask not for myself, of course.',
    },
    firstFight: {
      task: 'Win a forest fight',
      telling:
        'The way to the serpent lies through the Dark Forest. There wits count for more than numbers.',
    },
    farm: {
      task: 'Raise the farm to 2',
      telling:
        'Four roads you have walked, and all four lead home. Now plough, for bread is the head of all.',
    },
    foreman: {
      task: 'Upgrade a miner',
      telling:
        'The old miner swings his pick and sighs. Spare him some coins, and the stone will turn to butter.',
    },
    bandits: {
      task: 'Beat a bandit camp',
      telling: 'The bandits feast on the town’s own bread. Go and ask for it back.',
    },
    recruits: {
      task: 'Train 5 soldiers',
      telling:
        'Five lads stood at the barracks gate, each taller than the last. “Take us too!” said they.',
    },
    fishSoup: {
      task: 'Catch 5 fish',
      telling:
        'Five new spoons, and an empty pot. Without toil you won’t pull a fish from the pond.',
    },
    chest: {
      task: 'Open a knapsack chest',
      telling:
        'The river gave up a chest, and a pike brought the key. What lies inside, even I don’t know.',
    },
    partner: {
      task: 'Hire a second miner',
      telling: 'One man in the field is no warrior, and one man in the hill is no crew.',
    },
    tackle: {
      task: 'Upgrade your tackle',
      telling: 'In the deep pools the big fish laugh at your hazel rod. I have heard them myself.',
    },
    archers: {
      task: 'Build an archery range',
      telling:
        'Prince Ivan found a bride with one arrow. Think what a hundred could find! The barracks come first.',
    },
    thicket: {
      task: 'Win 4 forest fights',
      telling:
        'The deeper the forest, the more the firewood, and the more eyes shine between the trees.',
    },
    lair: {
      task: 'Storm a Villains’ Lair',
      telling:
        'The beaten bandits ran to their elder brothers, who keep a stolen egg. And something in it is tapping.',
    },
    foothill: {
      task: 'Dig through an arena',
      telling:
        'The Mistress of the Copper Mountain saves her best ore for those who dig to the very bottom.',
    },
    smithy: {
      task: 'Raise the smithy to 3',
      telling:
        'No common blade will cut a serpent’s scales. Fan the forge, and strike while the iron is hot.',
    },
    forestLord: {
      task: 'Beat a forest boss',
      telling:
        'The forest has a master, and he lets nobody by. The hero who bests him will lead your host.',
    },
    feast: {
      task: 'Catch 20 fish',
      telling:
        'Heroes are coming from all sides, and each eats for seven. Keep the tails for the storyteller.',
    },
    nightingale: {
      task: 'Beat Nightingale’s camp',
      telling:
        'On seven oaks sits Nightingale the Robber, and his whistle lays the grass flat. Storm his camp.',
    },
    horses: {
      task: 'Build a stable',
      telling:
        'Sivka-Burka, stand before me like a leaf before the grass! But he won’t come without a rich farm.',
    },
    engines: {
      task: 'Build a siege workshop',
      telling:
        'The castle walls reach the clouds. What a forehead can’t break, a good smithy’s engines will.',
    },
    ally: {
      task: 'Win an ally with gifts',
      telling:
        'Have not a hundred roubles, but a hundred friends. The serpent has wronged your neighbours too.',
    },
    host: {
      task: 'Train 150 soldiers',
      telling:
        'The bell rang, and they came from field and forge, as many as the leaves on my oak.',
    },
    castle: {
      task: 'Take the castle',
      telling:
        'Here is the last road, and Zmey Gorynych at the end of it. Go, and I shall keep the page for you.',
    },
  },
  obstacles: {
    underWay: {
      task: 'Under way: {{time}}',
      advice: 'It is being done. Meanwhile the river and the forest are open.',
    },
    food: {
      task: 'Fish for food',
      advice: 'That takes {{missing, number}} more food. Every catch feeds the town.',
    },
    wood: {
      task: 'Save up wood',
      advice:
        'That takes {{missing, number}} more wood. The sawmill cuts it even while you are away.',
    },
    gold: {
      task: 'Seek gold in the forest',
      advice:
        'That takes {{missing, number}} more gold. Every run through the forest brings some home.',
    },
    metal: {
      task: 'Dig deeper for metal',
      advice:
        'That takes {{missing, number}} more metal. The deeper the mine, the more the smithy makes.',
    },
    mineCoins: {
      task: 'Dig for coins',
      advice:
        'The mine’s purse is {{missing, number}} short. The coin vein by the hut always grows back.',
    },
    fishingCoins: {
      task: 'Fish for coins',
      advice: 'The fisher’s purse is {{missing, number}} short. Every catch is paid for.',
    },
    people: {
      task: 'Wait for newcomers',
      advice: 'There is nobody to spare. People come while there is bread and room in the houses.',
    },
    housing: {
      task: 'Upgrade the houses',
      advice: 'The houses are full, so nobody new will come.',
    },
    crowded: {
      task: 'Dismiss some footmen',
      advice: 'The houses can hold no more. Make room in the Army window.',
    },
    soldiers: {
      task: 'Gather more soldiers',
      advice: 'Too few are free for that yet. Train more, or call them off the walls.',
    },
    engines: {
      task: 'Build siege engines',
      advice: 'Its walls double the garrison’s power, and each engine wears them down.',
    },
    riders: {
      task: 'Train more riders',
      advice: 'The walls will fall, but the host is small. Five riders are worth eight on foot.',
    },
    storehouse: {
      task: 'Make room in the stores',
      advice: 'The storehouse is too small to hold that price.',
    },
    chest: {
      task: 'Dig for a chest and key',
      advice: 'That takes a chest and a key. The mine has both.',
    },
  },
  tasks: {
    title: 'Today',
    about: 'Three errands a day, and new ones at midnight.',
    prize: 'For all three:',
    overduePaid: 'For errands left unclaimed: {{reward}}',
    marches: 'Send out 3 marches',
    finds: 'Pick up 5 mine finds',
    fish: 'Catch 4 fish',
    fights: 'Win 2 forest fights',
    cards: 'Play 20 cards',
  },
  praise: 'Mrr, well done! Here is what I have put by for you.',
  rewardWaits: 'Take your reward!',
  allDone: 'All done for today',
  mineCoins_one: '{{count, number}} mine coin',
  mineCoins_other: '{{count, number}} mine coins',
  received: 'Received: {{reward}}',
  go: 'Go',
  earlier: 'Previous chapter',
  later: 'Next chapter',
  claim: 'Take',
  claimed: 'Done',
  pass: 'Skip this step',
  passed: 'Skipped. It still pays once done.',
  setAside: 'Put the tale aside',
  resume: 'Go on with the tale',
  asideNews: 'The tale is put aside',
  asideNote: 'The cat is dozing, but he counts all that you do.',
  refusals: {
    notOnOffer: 'The tale is not at that step',
    notDone: 'Not done yet',
    alreadyClaimed: 'Already taken',
    lastStep: 'No tale without its end',
  },
  ending: {
    title: 'The end of the tale',
    feast:
      'When the bells fell silent, they all came to my oak: the miner with his gems, the fisher with his catch, the heroes with their spoils. And the best seat was kept for you.',
    night:
      'The guests sat on till the stars came out, and asked for the tale again. So I told how one small town took four roads, and how all four met at the serpent’s gate.',
    shore:
      'Here the tale ends, and well done whoever listened! But the hill is deep and the river is long. Come tomorrow: I shall have errands for you.',
    deeds: {
      oreDug: 'Ore dug',
      marchSent: 'Marches',
      fightWon: 'Forest fights won',
      fishCaught: 'Fish caught',
    },
    next: 'And then?',
    close: 'Happily ever after',
    again: 'Hear the ending again',
  },
};
