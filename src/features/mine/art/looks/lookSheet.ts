import { centred, type Drawing, layers, place, type Sheet, standing, type Svg } from '@/art/kit';
import { crystalCluster } from '@/art/nature/crystal';
import { darken, palette } from '@/art/palette';
import { geode } from '../finds/fossils';
import { dripstones, stoneSprig } from '../finds/growths';
import { hut } from '../hut';
import { minerals } from '../minerals';
import { cart } from '../obstacles/relics';
import { druse, glint } from '../stonework';
import { winch } from '../winch';
import { bedrock, border, earth, tunnelRim, tunnelWall } from './earth';
import { cave, skyline, zenith } from './ends';
import type { Look } from './look';

export const FINDS = ['find0', 'find1', 'find2', 'geode', 'gems'] as const;

export const TUNNELS = [
  { rim: 'rim0', wall: 'wall0' },
  { rim: 'rim1', wall: 'wall1' },
  { rim: 'rim2', wall: 'wall2' },
] as const;

export type LookSprite =
  | (typeof FINDS)[number]
  | (typeof TUNNELS)[number]['rim' | 'wall']
  | ('earth' | 'bedrock' | 'border' | 'skyline' | 'cavern' | 'grotto' | 'zenith')
  | (
      | 'summit'
      | 'grove'
      | 'light'
      | 'cloud'
      | 'depths'
      | 'yard'
      | 'hut'
      | 'winch'
      | 'dripstones'
      | 'crystals'
    );

const find = (draw: () => Svg): Drawing => ({ bounds: centred(128), draw });

export const lookSheet = (look: Look): Sheet<LookSprite> => ({
  earth: earth(look),
  bedrock: bedrock(look),
  border: border(look),
  skyline: skyline(look),
  cavern: cave(look, 'cavern'),
  grotto: cave(look, 'grotto'),
  zenith: zenith(look),
  summit: look.summit,
  depths: look.depths,
  grove: { bounds: standing(200, 220, 8), draw: look.grove },
  light: { bounds: centred(116), draw: look.light ?? (() => '') },
  cloud: { bounds: standing(224, 56, 8), draw: look.cloud ?? (() => '') },
  yard: {
    bounds: standing(280, 130),
    draw: () =>
      layers(
        place({ x: 76, scale: 1.2 }, stoneSprig(minerals.malachite, look.gem)),
        place({ x: -6, scale: 2.2 }, druse(look.gem)),
        place({ x: -86, y: -32 }, cart.draw()),
      ),
  },
  hut: hut(look.trim),
  winch: winch(look),
  rim0: tunnelRim(look, 0),
  rim1: tunnelRim(look, 1),
  rim2: tunnelRim(look, 2),
  wall0: tunnelWall(look, 0),
  wall1: tunnelWall(look, 1),
  wall2: tunnelWall(look, 2),
  find0: find(look.finds[0]),
  find1: find(look.finds[1]),
  find2: find(look.finds[2]),
  geode: { bounds: centred(104), draw: () => geode(look.gem) },
  gems: {
    bounds: centred(84),
    draw: () =>
      place({ y: 24, scale: 1.5 }, druse(look.gem)) +
      glint(-24, -20, 7) +
      glint(30, -12, 5, palette.sky),
  },
  dripstones: {
    bounds: { x: -24, y: -2, width: 48, height: 30 },
    draw: () => place({ scale: 0.8 }, dripstones(darken(look.wall, 0.22))),
  },
  crystals: {
    bounds: standing(32, 22),
    draw: () => place({ scale: 0.7 }, crystalCluster(look.gem)),
  },
});
