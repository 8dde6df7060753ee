import {
  ALL,
  bleed,
  block,
  cleanse,
  damage,
  draw,
  heal,
  SELF,
  shatter,
  stagger,
  strength,
  toughness,
  vulnerable,
  weak,
} from '../entries';
import { attack, skill, talent } from './define';

/** Slow blows and block. He builds a wall and strikes with it, or grows in wrath and Strength. */
export const ILYA_CARDS = {
  mace: attack('common', (up) => ({ cast: 3, entries: [damage(up(14, 21))] })),
  shield: skill('common', (up) => ({ cast: 1, entries: [block(up(7, 13))] })),
  shoulder: attack('common', (up) => ({
    cast: 2,
    entries: [damage(up(8, 11)), vulnerable(up(2, 3))],
  })),
  deepBreath: skill('common', (up) => ({ cast: 1, entries: [block(4), strength(up(1, 2))] })),

  sweep: attack('common', (up) => ({ cast: 3, entries: [damage(up(14, 21), ALL)] })),
  shieldBash: attack('common', (up) => ({
    cast: 2,
    measure: 'block',
    entries: [damage(up(9, 13), { each: 1 })],
  })),
  oakSplitter: attack('common', (up) => ({ cast: 4, entries: [shatter, damage(up(31, 40))] })),
  coveredBlow: attack('common', (up) => ({
    cast: 3,
    delay: 2,
    entries: [damage(up(12, 18)), block(up(9, 14))],
  })),
  pommel: attack('common', (up) => ({ cast: 1, entries: [damage(up(8, 11)), draw(1)] })),
  stomp: attack('common', (up) => ({
    cast: 2,
    entries: [damage(up(7, 9), ALL), stagger(up(1, 2), ALL)],
  })),
  bellow: skill('common', (up) => ({ cast: 1, entries: [block(up(5, 8)), weak(up(1, 2), ALL)] })),
  brace: skill('common', (up) => ({ cast: 3, delay: 1, entries: [block(up(18, 30)), cleanse] })),
  meetTheBlow: skill('common', (up) => ({
    cast: 2,
    entries: [block(up(11, 16))],
    parry: [damage(up(12, 16))],
  })),
  boulder: attack('common', (up) => ({
    cast: 2,
    delay: 4,
    entries: [damage(up(15, 20)), stagger(1)],
  })),
  threeBlows: attack('common', (up) => ({ cast: 3, entries: [damage(up(7, 9), { hits: 3 })] })),

  wildSwing: attack('rare', (up) => ({
    cast: 2,
    entries: [damage(up(20, 26)), vulnerable(1, SELF)],
  })),
  hotBlood: skill('rare', (up) => ({ cast: 1, entries: [bleed(1), strength(up(4, 5))] })),
  chainMail: talent('rare', (up) => ({ cast: 1, entries: [toughness(up(4, 6))] })),
  spikedShield: talent('rare', (up) => ({
    cast: 1,
    trigger: { on: 'heroHit', entries: [damage(up(4, 6))] },
  })),
  grudge: attack('rare', (up) => ({
    cast: 3,
    measure: 'wounds',
    entries: [damage(up(15, 19), { each: up(3, 4) })],
  })),
  fullWeight: attack('rare', (up) => ({
    cast: 3,
    measure: 'hand',
    entries: [damage(16, { each: up(3, 4) })],
  })),
  breadAndSalt: skill('rare', (up) => ({
    cast: 1,
    entries: [heal(up(6, 9)), strength(2)],
    flags: ['exhaust'],
  })),
  outpost: skill('rare', (up) => ({
    cast: 1,
    entries: [block(up(13, 18))],
    flags: ['ahead', 'exhaust'],
  })),

  steadyStride: talent('epic', (up) => ({
    cast: 1,
    trigger: { on: 'slowCard', entries: [block(up(7, 10))] },
  })),
  motherEarth: talent('epic', (up) => ({
    cast: 1,
    trigger: { on: 'pulse', every: up(3, 2), entries: [block(2), strength(1)] },
  })),
  rockfall: attack('epic', (up) => ({
    cast: 3,
    measure: 'block',
    entries: [damage(up(16, 24), { ...ALL, each: 1 })],
  })),
  thirtyYears: skill('epic', (up) => ({
    cast: 4,
    delay: 1,
    entries: [block(up(14, 20)), strength(up(6, 9))],
    flags: ['ahead', 'exhaust'],
  })),
  rampart: skill('epic', (up) => ({
    cast: 1,
    measure: 'block',
    entries: [block(up(8, 12), { each: 1 })],
  })),

  kladenets: attack('legendary', (up) => ({
    cast: 4,
    measure: 'strength',
    entries: [damage(up(40, 50), { each: up(3, 4) })],
  })),
  svyatogor: talent('legendary', (up) => ({
    cast: 2,
    delay: 1,
    entries: [block(8), toughness(up(1, 2))],
    trigger: { on: 'heroUnhurt', entries: [strength(up(2, 3))] },
  })),
};
