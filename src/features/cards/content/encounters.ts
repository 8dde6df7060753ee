import type { EnemyId, LandId } from './ids';

/** Who stands against the hero, left to right. */
export type Encounter = readonly EnemyId[];

/** `early` fills the rows before the first campfire. */
type Pool = 'early' | 'late' | 'elite' | 'boss';

export const ENCOUNTERS: Readonly<Record<LandId, Readonly<Record<Pool, readonly Encounter[]>>>> = {
  thicket: {
    early: [
      ['robber'],
      ['wolf', 'auka'],
      ['toadstool', 'auka'],
      ['stump', 'auka'],
      ['auka', 'auka', 'auka'],
    ],
    late: [
      ['wolf', 'wolf'],
      ['robber', 'stump'],
      ['robber', 'wolf'],
      ['toadstool', 'wolf', 'auka'],
      ['stump', 'auka', 'auka', 'auka'],
      ['toadstool', 'robber'],
      ['stump', 'toadstool', 'wolf'],
    ],
    elite: [['bear'], ['nightingale']],
    boss: [['leshy']],
  },
  mire: {
    early: [
      ['kikimora', 'imp'],
      ['swanGoose', 'swanGoose'],
      ['wisp', 'wisp', 'imp'],
      ['swanGoose', 'rusalka'],
    ],
    late: [
      ['kikimora', 'rusalka'],
      ['swanGoose', 'swanGoose', 'swanGoose'],
      ['imp', 'imp', 'imp', 'imp', 'imp'],
      ['kikimora', 'wisp', 'wisp'],
      ['wisp', 'wisp', 'rusalka'],
      ['swanGoose', 'imp', 'imp', 'rusalka'],
    ],
    elite: [['vodyanoy'], ['catBayun']],
    boss: [['babaYaga']],
  },
  barrens: {
    early: [['likho'], ['upyr', 'raven'], ['frost', 'raven'], ['boneGuard', 'raven', 'raven']],
    late: [
      ['boneGuard', 'boneGuard'],
      ['boneGuard', 'likho'],
      ['upyr', 'frost'],
      ['raven', 'raven', 'raven', 'raven', 'raven'],
      ['boneGuard', 'upyr', 'raven'],
      ['likho', 'raven', 'raven'],
    ],
    elite: [['gorynych'], ['viy']],
    boss: [['koschei']],
  },
};
