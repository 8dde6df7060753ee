import {
  ALL,
  bleed,
  block,
  cleanse,
  damage,
  draw,
  frailty,
  heal,
  SELF,
  stagger,
  toughness,
  vulnerable,
  weak,
} from '../entries';
import { attack, curse, skill } from './define';

/** Any hero finds these at merchants and in events. */
export const NEUTRAL_CARDS = {
  pie: skill('common', (up) => ({
    cast: 1,
    entries: [heal(up(3, 6)), draw(1)],
    flags: ['exhaust'],
  })),
  sling: attack('common', (up) => ({ cast: 1, delay: 2, entries: [damage(up(7, 10)), weak(1)] })),
  steamBath: skill('common', (up) => ({
    cast: 1,
    entries: [cleanse, toughness(up(1, 2)), draw(1)],
  })),
  longRoad: attack('rare', (up) => ({
    cast: 2,
    measure: 'stopwatch',
    entries: [damage(up(11, 15), { each: 3 })],
  })),
  swiftBoots: skill('rare', (up) => ({
    cast: 1,
    entries: [draw(up(3, 4))],
    flags: ['ahead', 'exhaust'],
  })),
  unseenCap: skill('rare', (up) => ({
    cast: 1,
    entries: [block(up(16, 22)), weak(1, SELF)],
    flags: ['exhaust'],
  })),
  eagerCudgel: attack('epic', (up) => ({
    cast: 1,
    delay: 2,
    echoes: up(4, 6),
    entries: [damage(5)],
    flags: ['exhaust'],
  })),
  gusli: skill('epic', (up) => ({
    cast: 1,
    entries: [stagger(up(3, 5), ALL)],
    flags: ['exhaust'],
  })),
};

/** Each holds a hand slot until its price is paid. */
export const CURSE_CARDS = {
  sloth: curse({ cast: 3, flags: ['exhaust'] }),
  woe: curse({ cast: 1, entries: [bleed(2)] }),
  fever: curse({ cast: 1, entries: [weak(2, SELF)], flags: ['ahead', 'exhaust'] }),
  fright: curse({ cast: 1, entries: [vulnerable(1, SELF), frailty(2, SELF)], flags: ['exhaust'] }),
};
