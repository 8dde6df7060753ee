import { door } from '@/art/buildings/door';
import { izba } from '@/art/buildings/izba';
import { onionDome } from '@/art/buildings/onionDome';
import { mirrored, place, type Svg } from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { railFence } from '@/art/realm/goods';
import { hall } from '@/art/realm/hall';
import { put } from '@/art/realm/parts';
import { NEIGHBOUR_IDS, type NeighbourId } from '../../content/neighbours';
import { clearing, stockade, stoneRing } from './clearing';
import { landmarks } from './landmarks';

interface Character {
  readonly roof: Colour;
  readonly cap: 'hip' | 'tent' | 'keel' | 'dome';
  readonly landmark: keyof typeof landmarks;
}

const CHARACTERS: Readonly<Record<NeighbourId, Character>> = {
  kitezh: { roof: palette.gold, cap: 'dome', landmark: 'blueChapel' },
  murom: { roof: palette.green, cap: 'tent', landmark: 'goldChapel' },
  karacharovo: { roof: palette.ochre, cap: 'hip', landmark: 'mill' },
  ledenets: { roof: palette.lightWater, cap: 'dome', landmark: 'ship' },
  berendeyevo: { roof: palette.lowSun, cap: 'keel', landmark: 'birch' },
  lukomorye: { roof: palette.water, cap: 'keel', landmark: 'oak' },
  buyan: { roof: palette.gold, cap: 'tent', landmark: 'ship' },
  rostov: { roof: palette.steel, cap: 'dome', landmark: 'goldChapel' },
  suzdal: { roof: palette.blue, cap: 'dome', landmark: 'mill' },
  ladoga: { roof: palette.deepWater, cap: 'hip', landmark: 'ship' },
  izborsk: { roof: palette.stone, cap: 'tent', landmark: 'fir' },
  beloozero: { roof: palette.lightWater, cap: 'tent', landmark: 'birch' },
  uglich: { roof: palette.darkRed, cap: 'keel', landmark: 'blueChapel' },
  gorokhovets: { roof: palette.moss, cap: 'keel', landmark: 'mill' },
  kargopol: { roof: palette.fir, cap: 'dome', landmark: 'fir' },
  torzhok: { roof: palette.gold, cap: 'keel', landmark: 'oak' },
  putivl: { roof: palette.blue, cap: 'tent', landmark: 'oak' },
  pereslavl: { roof: palette.green, cap: 'hip', landmark: 'blueChapel' },
  tmutarakan: { roof: palette.lowSun, cap: 'dome', landmark: 'ship' },
  zvenigorod: { roof: palette.blue, cap: 'keel', landmark: 'goldChapel' },
};

const FIRST_STONE_LEVEL = 4;

function keep({ roof, cap }: Character, level: number): Svg {
  const height = 26 + level * 4;
  const walls = level >= FIRST_STONE_LEVEL ? { stone: height } : { logs: height };
  if (cap !== 'dome')
    return hall({ width: 34, ...walls, roof, cap, rise: cap === 'hip' ? 22 : 32 });
  const dome = put(
    { y: -height - 4, scale: 0.5 },
    onionDome({ colour: roof, pattern: 'shingles', drum: 12 }),
  );
  return dome + hall({ width: 34, ...walls, roof, rise: 8 });
}

/** Its name gives a town its roofs and its landmark, and its level its walls. */
export function neighbourTown(id: NeighbourId, level: number): Svg {
  const character = CHARACTERS[id];
  const { roof, landmark } = character;
  const turret = hall({
    width: 13,
    ...(level >= FIRST_STONE_LEVEL ? { stone: 26 } : { logs: 26 }),
    roof,
    cap: 'tent',
    rise: 16,
  });
  return place(
    { flip: NEIGHBOUR_IDS.indexOf(id) % 2 === 1 },
    clearing(64),
    place({ x: 34, y: -17 }, landmarks[landmark]()),
    place({ x: -2, y: -13 }, keep(character, level)),
    put({ x: -32, y: -9, scale: 0.32 }, izba({ roof })),
    level === 1 && place({ x: 24, y: -2 }, railFence(44)),
    level > 1 && (level >= FIRST_STONE_LEVEL ? stoneRing(54) : stockade(54)),
    level >= 3 && mirrored(place({ x: 52, y: -7 }, turret)),
    level === 5 && hall({ width: 20, stone: 18, roof: palette.gold, cap: 'keel', rise: 16 }),
    level > 1 && place({ y: 1 }, door({ width: 12, height: 15 })),
  );
}
