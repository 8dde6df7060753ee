type Wording = Readonly<Record<'name' | `${'amount' | 'missing'}_${'one' | 'other'}`, string>>;

const item = (name: string, one: string, many: string): Wording => ({
  name,
  amount_one: `{{count, number}} ${one}`,
  amount_other: `{{count, number}} ${many}`,
  missing_one: `You are {{count, number}} ${one} short`,
  missing_other: `You are {{count, number}} ${many} short`,
});

export const text = {
  gold: item('Gold', 'gold', 'gold'),
  gems: item('Gems', 'gem', 'gems'),
  energy: item('Energy', 'energy', 'energy'),
  blueprint: item('Blueprint', 'blueprint', 'blueprints'),
  goldenBlueprint: item('Golden blueprint', 'golden blueprint', 'golden blueprints'),
  egg: item('Painted egg', 'painted egg', 'painted eggs'),
  petBones: item('Pet bones', 'pet bone', 'pet bones'),
  shovel: item('Shovel', 'shovel', 'shovels'),
  drill: item('Drill', 'drill', 'drills'),
  tnt: item('TNT', 'bundle of TNT', 'bundles of TNT'),
  key: item('Key', 'key', 'keys'),
  chest: item('Chest', 'chest', 'chests'),
  greatChest: item('Great chest', 'great chest', 'great chests'),
  pizza: item('Pizza', 'slice of pizza', 'slices of pizza'),
  epicCopy: item('Epic copy', 'epic copy', 'epic copies'),
  legendaryCopy: item('Legendary copy', 'legendary copy', 'legendary copies'),
  safeGems: item('Gems in the safe', 'gem for the safe', 'gems for the safe'),
  safeGold: item('Gold in the safe', 'gold for the safe', 'gold for the safe'),
} as const;
