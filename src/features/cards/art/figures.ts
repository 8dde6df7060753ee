import { centred, clipped, type Drawing, each, oval, place, scaleInk } from '@/art/kit';
import { recordOf } from '@/core/collections';
import { ENEMY_IDS, type EnemyId, HERO_IDS, type HeroId } from '../content/ids';
import { boundsOf, type Figure } from './figure';
import { TROUPES } from './troupes';

export type FighterId = HeroId | EnemyId;

const FIGHTER_IDS = [...HERO_IDS, ...ENEMY_IDS];

export const figures: Readonly<Record<FighterId, Figure>> = {
  ...TROUPES.heroes,
  ...TROUPES.thicket,
  ...TROUPES.mire,
  ...TROUPES.barrens,
};

const PORTRAIT_RADIUS = 32;

function portrait({ parts, face: { x, y, radius } }: Figure): Drawing {
  const scale = PORTRAIT_RADIUS / radius;
  const sitter = parts.filter(({ role }) => role === 'head' || role === 'body');
  const art = (): string =>
    scaleInk(
      each(sitter, (part) => part.draw()),
      0.75,
    );
  return {
    bounds: centred(PORTRAIT_RADIUS * 2),
    draw: () =>
      clipped(oval(0, 0, PORTRAIT_RADIUS), place({ x: -x * scale, y: -y * scale, scale }, art())),
  };
}

const whole = ({ parts }: Figure): Drawing => ({
  bounds: boundsOf(parts),
  draw: () => each(parts, (part) => part.draw()),
});

const portraits = recordOf(FIGHTER_IDS, (id) => portrait(figures[id]));
const wholes = recordOf(FIGHTER_IDS, (id) => whole(figures[id]));

/** The head, cut to a circle with nothing behind it. */
export const portraitOf = (id: FighterId): Drawing => portraits[id];

export const figureOf = (id: FighterId): Drawing => wholes[id];
