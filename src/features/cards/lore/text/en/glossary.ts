export const glossary = {
  terms: {
    shatter: { name: 'Break block', about: 'Takes away all of the target’s block first.' },
    damage: { name: 'Damage', about: 'Block soaks it first, and the rest comes off HP.' },
    block: {
      name: 'Block',
      about:
        'Soaks damage, and holds up to 999. Loses 1 a second, and 1 more for each full 10 s of the fight.',
    },
    heal: { name: 'Heal', about: 'Gives back HP, up to full.' },
    bleed: { name: 'HP', about: 'Lost past any block, but never the last point.' },
    cleanse: { name: 'Cleanse', about: 'Takes away Weak, Vulnerable and Frailty.' },
    strength: { name: 'Strength', about: 'Adds to each hit until the fight ends.' },
    weak: { name: 'Weak', about: 'Deals half damage. Loses a stack every 3 s.' },
    vulnerable: {
      name: 'Vulnerable',
      about: 'Takes 50% more damage. Loses a stack every 3 s.',
    },
    toughness: { name: 'Toughness', about: 'Adds to each block gained until the fight ends.' },
    frailty: { name: 'Frailty', about: 'Gains half as much block. Loses a stack every 3 s.' },
    regen: { name: 'Regen', about: 'Heals its stacks each second, then loses one.' },
    stagger: {
      name: 'Stagger',
      about: 'Puts the enemy’s next step back by that many seconds, less its resistance.',
    },
    hasten: { name: 'Hasten', about: 'Your waiting cards land that many seconds sooner.' },
    draw: {
      name: 'Draw',
      about: 'Takes cards from the draw pile. With a full hand they are discarded.',
    },
    cast: { name: 'Cast', about: 'How many seconds pass when you play the card.' },
    delay: { name: 'Delay', about: 'When the card lands, counted from the start of its cast.' },
    parry: {
      name: 'Parry',
      about:
        'A bonus for landing in the very second when the target acts. With no target, any enemy counts.',
    },
    ahead: { name: 'Ahead', about: 'Starts each fight on top of the draw pile.' },
    exhaust: { name: 'Exhaust', about: 'Once played, it is gone until the fight ends.' },
    talent: { name: 'Talent', about: 'Played once, and lasts the whole fight.' },
    resistance: {
      name: 'Resistance',
      about:
        'Shortens each Stagger. Grows by 1 when the enemy is staggered, and falls by 1 when it acts.',
    },
    quick: { name: 'Quick card', about: 'Its cast is 1 s.' },
    slow: { name: 'Slow card', about: 'Its cast is 3 s or more.' },
    waiting: {
      name: 'Waiting card',
      about: 'It lands after its cast is over, while you do something else.',
    },
  },
  types: {
    attack: 'Attack',
    skill: 'Skill',
    talent: 'Talent',
    curse: 'Curse',
  },
  rarities: {
    common: 'Common',
    rare: 'Rare',
    epic: 'Epic',
    legendary: 'Legendary',
  },
};
