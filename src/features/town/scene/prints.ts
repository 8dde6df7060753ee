import type { Drawing, Sheet } from '@/art/kit';
import type { Size } from '@/core/geometry';
import type { Actor } from '../art/cast/actor';
import { castOf } from '../art/cast/cast';
import { haloOf } from '../art/halo';
import { backdrop } from '../art/land/backdrop';
import type { Composition } from '../art/layout/composition';
import { compositionFor } from '../art/layout/compositionFor';
import { landscape } from '../art/layout/landscape';
import { portrait } from '../art/layout/portrait';
import { showAll } from '@/stage';

/** Close enough together that a picture is never shrunk by much, which would blur its ink. */
const ZOOMS = [0.5, 0.62, 0.8, 1, 1.25, 1.6, 2];

export interface Role extends Actor {
  /** Its name in the sheet of sprites. */
  readonly sprite: string;
}

/** A composition made ready to bake for windows of one size and shape. */
export interface Print {
  readonly zoom: number;
  readonly land: Sheet<'backdrop'>;
  readonly sprites: Sheet;
  readonly roles: readonly Role[];
}

export const haloName = (sprite: string): string => `${sprite} halo`;

function printsOf(composition: Composition): Print[] {
  const cast = castOf(composition);
  const drawings = cast.map(({ drawing }) => drawing);
  const roles = cast.map((actor) => ({ ...actor, sprite: `${drawings.indexOf(actor.drawing)}` }));
  const pictures = roles.flatMap(({ sprite, drawing, place }): [string, Drawing][] =>
    place
      ? [
          [sprite, drawing],
          [haloName(sprite), haloOf(drawing)],
        ]
      : [[sprite, drawing]],
  );
  return ZOOMS.flatMap((zoom) => {
    // An atlas is kept under its sheet, so each zoom needs a sheet of its own.
    const sprites = Object.fromEntries(pictures);
    return [composition.usual, composition.extent].map((area) => ({
      zoom,
      land: { backdrop: backdrop(composition, area) },
      sprites,
      roles,
    }));
  });
}

const PRINTS = [landscape, portrait].flatMap(printsOf);

/** The cheapest print that fills the window and is sharp in it, or else the nearest to that. */
export function printFor(viewport: Size): Print {
  const composition = compositionFor(viewport);
  const { zoom } = showAll(composition.focus, viewport);
  const { usual, extent } = composition;
  const isUsual = viewport.width <= usual.width * zoom && viewport.height <= usual.height * zoom;
  const wide = PRINTS.filter(({ land }) => land.backdrop.bounds === (isUsual ? usual : extent));
  const print = wide.find((each) => each.zoom >= zoom) ?? wide.at(-1);
  if (!print) throw new Error('The town has no print of this composition');
  return print;
}
