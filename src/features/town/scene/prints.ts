import type { Drawing, Sheet } from '@/art/kit';
import { recordOf } from '@/core/collections';
import type { Size } from '@/core/geometry';
import { memoise } from '@/core/memo';
import { blossom, glitter } from '../art/buildings/scaffolding';
import type { Actor } from '../art/cast/actor';
import { castOf } from '../art/cast/cast';
import { haloOf } from '../art/halo';
import { backdrop } from '../art/land/backdrop';
import type { Composition } from '../art/layout/composition';
import { compositionFor } from '../art/layout/compositionFor';
import { framingFor } from '../art/layout/framing';
import { landscape } from '../art/layout/landscape';
import { portrait } from '../art/layout/portrait';
import { BUILDING_IDS, TOP_LEVEL } from '../content/buildings';
import type { TownState } from '../rules/state';

/** Close enough together that a picture is never shrunk by much, which would blur its ink. */
const ZOOMS = [0.5, 0.62, 0.8, 1, 1.25, 1.6, 2];

/** A composition's land, ready to bake for windows of one size and shape. */
export interface Print {
  readonly composition: Composition;
  readonly zoom: number;
  readonly land: Sheet<'backdrop'>;
}

export interface Role extends Actor {
  /** Its name in the sheet of sprites. */
  readonly sprite: string;
}

/** All that stands on a print, with each building at one level. */
interface Troupe {
  readonly sprites: Sheet;
  readonly roles: readonly Role[];
}

export const haloName = (sprite: string): string => `${sprite} halo`;

const PRINTS = [landscape, portrait].flatMap((composition) =>
  ZOOMS.flatMap((zoom) =>
    [composition.usual, composition.extent].map((area): Print => ({
      composition,
      zoom,
      land: { backdrop: backdrop(composition, area) },
    })),
  ),
);

/** The cheapest print that fills the window and is sharp in it, or else the nearest to that. */
export function printFor(viewport: Size): Print {
  const composition = compositionFor(viewport);
  const { zoom } = framingFor(viewport);
  const { usual, extent } = composition;
  const isUsual = viewport.width <= usual.width * zoom && viewport.height <= usual.height * zoom;
  const wide = PRINTS.filter(({ land }) => land.backdrop.bounds === (isUsual ? usual : extent));
  const print = wide.find((candidate) => candidate.zoom >= zoom) ?? wide.at(-1);
  if (!print) throw new Error('The town has no print of this composition');
  return print;
}

function gather({ composition }: Print, saved: TownState['levels']): Troupe {
  const levels = recordOf(BUILDING_IDS, (building) => Math.min(saved[building] ?? 0, TOP_LEVEL));
  const cast = castOf(composition, levels);
  const drawings = cast.map(({ drawing }) => drawing);
  const roles = cast.map((actor) => ({ ...actor, sprite: `${drawings.indexOf(actor.drawing)}` }));
  const pictures = roles.map(({ sprite, drawing }): [string, Drawing] => [sprite, drawing]);
  const halos = roles
    .filter(({ partOf }) => partOf)
    .map(({ sprite, drawing }): [string, Drawing] => [haloName(sprite), haloOf(drawing)]);
  return { roles, sprites: { ...Object.fromEntries([...pictures, ...halos]), glitter, blossom } };
}

const troupesAt = memoise((levels: TownState['levels']) =>
  memoise((print: Print) => gather(print, levels)),
);

/** The same object until a building is finished, because an atlas is kept under its sheet. */
export const troupeFor = (print: Print, levels: TownState['levels']): Troupe =>
  troupesAt(levels)(print);
