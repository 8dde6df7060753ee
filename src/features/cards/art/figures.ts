import { centred, clipped, type Drawing, each, oval, place } from '@/art/kit';
import { face } from '@/art/people/face';
import { recordOf } from '@/core/collections';
import { ENEMY_IDS, type EnemyId, HERO_IDS, type HeroId } from '../content/ids';
import { boundsOf, type Figure } from './figure';

export type FighterId = HeroId | EnemyId;

const FIGHTER_IDS = [...HERO_IDS, ...ENEMY_IDS];

export const figures = recordOf(FIGHTER_IDS, (): Figure => ({
  face: { x: 0, y: -100, radius: 90 },
  parts: [
    {
      role: 'head',
      pivot: { x: 0, y: 0 },
      extent: [-90, -220, 90, 4],
      draw: () => place({ y: -100, scale: 3 }, face()),
    },
  ],
}));

const PORTRAIT_RADIUS = 32;

function portrait({ parts, face: { x, y, radius } }: Figure): Drawing {
  const scale = PORTRAIT_RADIUS / radius;
  const sitter = parts.filter(({ role }) => role === 'head' || role === 'body');
  return {
    bounds: centred(PORTRAIT_RADIUS * 2),
    draw: () =>
      clipped(
        oval(0, 0, PORTRAIT_RADIUS),
        place(
          { x: -x * scale, y: -y * scale, scale },
          each(sitter, (part) => part.draw()),
        ),
      ),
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
