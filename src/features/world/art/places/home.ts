import { flag } from '@/art/buildings/flag';
import { onionDome } from '@/art/buildings/onionDome';
import { tower } from '@/art/buildings/tower';
import { layers, mirrored, place, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { hall, loophole, masonry } from '@/art/realm/hall';
import { put } from '@/art/realm/parts';
import { clearing, stockade } from './clearing';

const cornerTower = (): Svg => put({ scale: 0.36 }, tower());

/** The player's town: the terem and the church of the home screen, seen from afar. */
export const homeTown = (): Svg =>
  layers(
    clearing(80),
    place(
      { x: 44, y: -26 },
      put({ y: -30, scale: 0.55 }, onionDome()),
      masonry(24, 30),
      place({ y: -14 }, loophole()),
    ),
    place(
      { x: -6, y: -18 },
      place({ x: -32 }, hall({ width: 28, logs: 36, roof: palette.green, cap: 'keel', rise: 28 })),
      place({ x: 28 }, hall({ width: 22, logs: 46, roof: palette.blue, cap: 'tent', rise: 32 })),
      put({ y: -96, scale: 0.7 }, flag(palette.gold)),
      hall({ width: 42, stone: 26, logs: 28, roof: palette.cinnabar, cap: 'keel', rise: 42 }),
    ),
    stockade(68),
    mirrored(place({ x: 64, y: -8 }, cornerTower())),
    put({ y: 3, scale: 0.36 }, tower({ hasGate: true, roof: palette.green })),
  );
