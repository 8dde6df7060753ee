import { box, each, fill, layers, place, rosette, type Svg } from '../kit';
import { type Colour, palette } from '../palette';
import { door } from './door';
import { logWall } from './logWall';
import { tentRoof } from './tentRoof';
import { shutteredWindow } from './window';

/** To the tip of the roof, where a flag can stand. */
export const TOWER_HEIGHT = 158;

interface Tower {
  readonly roof?: Colour;
  readonly hasGate?: boolean;
}

/** A log watchtower, 80 wide at the eaves. */
export const tower = ({ roof = palette.cinnabar, hasGate = false }: Tower = {}): Svg =>
  layers(
    logWall({ width: 52, height: 72 }),
    place({ y: -72 }, logWall({ width: 64, height: 24, colour: palette.lightWood })),
    fill(
      each([-17, -3, 11], (x) => box(x, -87, 6, 10)),
      palette.ink,
    ),
    place({ y: -97 }, tentRoof({ width: 66, height: TOWER_HEIGHT - 96, colour: roof })),
    hasGate
      ? door({ width: 32, height: 50 }) + rosette(0, -60, 7)
      : place({ y: -42, scale: 0.8 }, shutteredWindow(palette.cinnabar)),
  );
