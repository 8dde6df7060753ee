import {
  ALL,
  block,
  CHOSEN,
  cleanse,
  damage,
  draw,
  hasten,
  heal,
  regen,
  shatter,
  stagger,
  strength,
  vulnerable,
  weak,
} from '../entries';
import { attack, skill, talent } from './define';

/** Delayed spells. She weaves many at once and hastens them, or hexes a foe and feeds on the hex. */
export const VASILISA_CARDS = {
  spark: attack('common', (up) => ({ cast: 2, delay: 4, entries: [damage(up(10, 13))] })),
  charm: skill('common', (up) => ({ cast: 1, delay: 2, echoes: 1, entries: [block(up(4, 5))] })),
  evilEye: skill('common', (up) => ({ cast: 1, entries: [weak(up(1, 2)), vulnerable(up(2, 3))] })),
  spindle: attack('common', (up) => ({ cast: 1, entries: [damage(up(5, 8)), hasten(up(2, 3))] })),

  thunderhead: attack('common', (up) => ({
    cast: 1,
    delay: 5,
    entries: [damage(up(12, 16), ALL)],
  })),
  ember: attack('common', (up) => ({ cast: 1, delay: 2, echoes: 2, entries: [damage(up(4, 5))] })),
  needle: attack('common', (up) => ({
    cast: 1,
    measure: 'waiting',
    entries: [damage(up(8, 10), { each: up(4, 5) })],
  })),
  combForest: skill('common', (up) => ({ cast: 1, delay: 3, entries: [block(up(14, 19))] })),
  towelRiver: skill('common', (up) => ({
    cast: 2,
    entries: [weak(up(1, 2), ALL), stagger(up(1, 2), ALL)],
  })),
  nettle: attack('common', (up) => ({
    cast: 2,
    measure: 'weak',
    entries: [damage(up(9, 12), { each: up(3, 4) }), weak(1)],
  })),
  hoarfrost: attack('common', (up) => ({
    cast: 1,
    delay: 2,
    entries: [damage(up(5, 7), ALL), vulnerable(up(2, 3), ALL)],
  })),
  herbs: skill('common', (up) => ({
    cast: 1,
    entries: [block(5), regen(up(2, 3))],
    flags: ['exhaust'],
  })),
  guidingThread: skill('common', (up) => ({
    cast: 1,
    delay: 3,
    entries: [block(up(4, 7)), draw(2)],
  })),
  mirror: skill('common', (up) => ({
    cast: 1,
    delay: 2,
    entries: [block(up(7, 10))],
    parry: [weak(up(1, 2), ALL)],
  })),
  swanSleeve: attack('common', (up) => ({
    cast: 2,
    delay: 3,
    entries: [damage(5, { hits: up(3, 4) })],
  })),

  wiserMorning: skill('rare', (up) => ({
    cast: 1,
    delay: 5,
    entries: [strength(up(3, 4)), draw(2)],
  })),
  shawl: skill('rare', (up) => ({
    cast: 1,
    measure: 'waiting',
    entries: [block(up(5, 7), { each: up(3, 4) })],
  })),
  cockcrow: skill('rare', (up) => ({ cast: 1, entries: [hasten(up(4, 6)), draw(up(2, 3))] })),
  deadWater: attack('rare', (up) => ({
    cast: 2,
    measure: 'vulnerable',
    entries: [damage(up(13, 17), { each: up(4, 5) })],
  })),
  loom: talent('rare', (up) => ({
    cast: 1,
    trigger: { on: 'lateLanding', entries: [damage(up(2, 3), ALL)] },
  })),
  frogSkin: talent('rare', (up) => ({
    cast: 1,
    trigger: { on: 'pulse', every: 3, entries: [block(up(4, 5))] },
  })),
  lightning: attack('rare', (up) => ({
    cast: 2,
    delay: 4,
    entries: [damage(up(12, 16))],
    parry: [damage(up(10, 13)), stagger(2)],
  })),
  wither: skill('rare', (up) => ({
    cast: 1,
    delay: 3,
    entries: [strength(up(-2, -3), CHOSEN), weak(1)],
    flags: ['exhaust'],
  })),

  skullLantern: attack('epic', (up) => ({
    cast: 2,
    delay: 3,
    echoes: 2,
    entries: [damage(up(7, 9), ALL)],
  })),
  livingWater: skill('epic', (up) => ({
    cast: 1,
    delay: 5,
    entries: [heal(up(7, 10)), cleanse],
    flags: ['exhaust'],
  })),
  nightRider: talent('epic', (up) => ({
    cast: 1,
    trigger: { on: 'pulse', every: up(6, 5), entries: [weak(1, ALL), vulnerable(1, ALL)] },
  })),
  doom: attack('epic', (up) => ({ cast: 1, delay: 9, entries: [shatter, damage(up(34, 46))] })),
  sleepHerb: skill('epic', (up) => ({
    cast: 1,
    delay: 2,
    entries: [vulnerable(up(2, 3)), stagger(up(3, 4))],
  })),

  firebird: attack('legendary', (up) => ({
    cast: 3,
    delay: 7,
    entries: [damage(up(30, 40), ALL), regen(3)],
    flags: ['exhaust'],
  })),
  wisdom: talent('legendary', (up) => ({
    cast: 1,
    trigger: { on: 'lateLanding', nth: up(2, 1), entries: [block(2), strength(1)] },
  })),
};
