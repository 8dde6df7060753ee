export const HERO_IDS = ['ilya', 'alyosha', 'vasilisa'] as const;

export type HeroId = (typeof HERO_IDS)[number];

/** In the order that a run crosses them: Leshy's thicket, Baba Yaga's mire, Koschei's barrens. */
export const LAND_IDS = ['thicket', 'mire', 'barrens'] as const;

export type LandId = (typeof LAND_IDS)[number];

/** Land by land: five ordinary enemies, two elites and the boss. */
export const ENEMY_IDS = [
  'wolf',
  'toadstool',
  'robber',
  'auka',
  'stump',
  'bear',
  'nightingale',
  'leshy',

  'kikimora',
  'wisp',
  'swanGoose',
  'rusalka',
  'imp',
  'vodyanoy',
  'catBayun',
  'babaYaga',

  'boneGuard',
  'raven',
  'upyr',
  'likho',
  'frost',
  'gorynych',
  'viy',
  'koschei',
] as const;

export type EnemyId = (typeof ENEMY_IDS)[number];

export const ROOM_TYPES = [
  'start',
  'fight',
  'elite',
  'event',
  'riskyEvent',
  'merchant',
  'enchanter',
  'campfire',
  'chest',
  'boss',
] as const;

export type RoomType = (typeof ROOM_TYPES)[number];
