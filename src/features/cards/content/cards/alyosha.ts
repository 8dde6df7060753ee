import {
  ALL,
  block,
  CHOSEN,
  damage,
  draw,
  SELF,
  stagger,
  strength,
  vulnerable,
  weak,
} from '../entries';
import { attack, skill, talent } from './define';

/** Quick cards. He keeps a streak of them going, lives by the parry, or never lets a foe stand. */
export const ALYOSHA_CARDS = {
  jab: attack('common', (up) => ({ cast: 1, entries: [damage(up(3, 4), { hits: 2 })] })),
  dodge: skill('common', (up) => ({
    cast: 1,
    entries: [block(up(4, 6))],
    parry: [block(up(2, 3))],
  })),
  trip: attack('common', (up) => ({ cast: 1, entries: [damage(up(4, 6)), stagger(up(2, 3))] })),
  riposte: attack('common', (up) => ({
    cast: 2,
    entries: [damage(up(8, 11))],
    parry: [damage(up(6, 8)), draw(1)],
  })),

  quickArrow: attack('common', (up) => ({
    cast: 1,
    measure: 'streak',
    entries: [damage(up(6, 8), { each: up(2, 3) })],
  })),
  feint: skill('common', (up) => ({ cast: 1, entries: [vulnerable(up(2, 3)), draw(1)] })),
  sandInEyes: attack('common', (up) => ({ cast: 1, entries: [damage(up(5, 7)), weak(up(1, 2))] })),
  volley: attack('common', (up) => ({ cast: 2, entries: [damage(up(6, 8), { ...ALL, hits: 2 })] })),
  tumble: skill('common', (up) => ({ cast: 1, entries: [block(up(5, 8)), draw(1)] })),
  counterCut: attack('common', (up) => ({
    cast: 1,
    entries: [damage(up(9, 12))],
    parry: [stagger(2)],
  })),
  catchBlade: skill('common', (up) => ({ cast: 1, entries: [block(up(5, 8))], parry: [weak(1)] })),
  highArrow: attack('common', (up) => ({
    cast: 1,
    delay: 3,
    entries: [damage(up(10, 13))],
    parry: [damage(up(9, 12))],
  })),
  offGuard: attack('common', (up) => ({
    cast: 1,
    measure: 'countdown',
    entries: [damage(up(5, 6), { each: up(2, 3) })],
  })),
  whistle: skill('common', (up) => ({
    cast: 1,
    entries: [block(up(3, 4)), stagger(up(2, 3), ALL)],
  })),
  lash: attack('common', (up) => ({ cast: 2, entries: [damage(up(15, 19)), draw(1)] })),

  ruse: skill('rare', (up) => ({ cast: 1, entries: [draw(up(3, 4))] })),
  ambush: attack('rare', (up) => ({
    cast: 1,
    entries: [damage(up(12, 17)), stagger(1)],
    flags: ['ahead', 'exhaust'],
  })),
  squatDance: skill('rare', (up) => ({
    cast: 1,
    measure: 'streak',
    entries: [block(up(5, 8), { each: 2 })],
  })),
  lowBlow: attack('rare', (up) => ({
    cast: 1,
    measure: 'resistance',
    entries: [damage(up(10, 13), { each: up(5, 7) })],
  })),
  bravado: skill('rare', (up) => ({ cast: 1, entries: [strength(up(3, 4)), vulnerable(1, SELF)] })),
  keenEye: talent('rare', (up) => ({
    cast: 1,
    trigger: { on: 'parry', entries: [block(up(2, 4)), draw(1)] },
  })),
  mockery: talent('rare', (up) => ({
    cast: 1,
    entries: [stagger(1, ALL)],
    trigger: { on: 'stagger', entries: [damage(up(6, 9))] },
  })),
  arrowHail: attack('rare', (up) => ({ cast: 2, entries: [damage(4, { hits: up(5, 6) })] })),

  lightFeet: talent('epic', (up) => ({
    cast: 1,
    trigger: { on: 'quickCard', entries: [block(up(2, 3))] },
  })),
  disarm: attack('epic', (up) => ({
    cast: 1,
    entries: [damage(up(10, 13))],
    parry: [strength(up(-2, -3), CHOSEN)],
    flags: ['exhaust'],
  })),
  lastLaugh: attack('epic', (up) => ({
    cast: 1,
    measure: 'parries',
    entries: [damage(up(10, 13), { each: up(4, 5) })],
  })),
  pilgrimGuise: skill('epic', (up) => ({
    cast: 2,
    delay: 1,
    entries: [stagger(up(4, 6)), draw(2)],
    flags: ['exhaust'],
  })),
  lieInWait: talent('epic', (up) => ({
    cast: 1,
    trigger: { on: 'wait', entries: [damage(up(3, 4), ALL), block(2)] },
  })),

  whirlwind: talent('legendary', (up) => ({
    cast: 1,
    trigger: { on: 'quickCard', entries: [damage(up(2, 3), ALL)] },
  })),
  tugarinsBane: attack('legendary', (up) => ({
    cast: 1,
    entries: [damage(up(8, 11))],
    parry: [damage(up(16, 22)), draw(2)],
  })),
};
