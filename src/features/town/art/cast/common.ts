import { FLAGPOLE_HEIGHT, flagpole, pennant } from '@/art/buildings/flag';
import { centred, type Drawing, type Sheet, standing } from '@/art/kit';
import { birch } from '@/art/nature/birch';
import { bird } from '@/art/nature/birds';
import { cloud } from '@/art/nature/cloud';
import { sunFace, sunRays } from '@/art/nature/sun';
import { type Colour, palette } from '@/art/palette';
import { townsman, townswoman } from '@/art/people/townsfolk';
import { spearman } from '@/art/realm/soldiers';
import { sized } from '../sized';

const flagCloth = (colour: Colour): Drawing =>
  sized(0.85, { x: 0, y: -2, width: 27, height: 12 }, () => pennant(colour));

const FOLK = standing(22, 39, 2);

/** The shared subjects, at the size they have in town. */
export const common = {
  sunFace: sized(0.95, centred(62), sunFace),
  sunRays: sized(0.95, centred(110), sunRays),
  cloud: sized(1, standing(214, 46, 8), cloud),
  bird: sized(1, centred(24, 14), bird),
  goldBirch: sized(0.72, standing(76, 134), birch),
  greenBirch: sized(0.66, standing(76, 134), () => birch({ colour: palette.moss, seed: 1 })),
  guard: sized(0.9, standing(26, 53, 2), spearman),
  carpenter: sized(0.9, standing(22, 39, 2), () => townsman(palette.cream)),
  flagpole: sized(1, standing(2, FLAGPOLE_HEIGHT, 0), flagpole),
  redPennant: flagCloth(palette.cinnabar),
  goldPennant: flagCloth(palette.gold),
} satisfies Sheet;

export const townsfolk: readonly Drawing[] = [
  sized(1, FOLK, () => townswoman(palette.cinnabar)),
  sized(1, FOLK, () => townsman(palette.blue)),
  sized(1, FOLK, () => townswoman(palette.green)),
  sized(1, FOLK, () => townsman(palette.cinnabar)),
  sized(1, FOLK, () => townswoman(palette.blue)),
  sized(0.72, FOLK, () => townsman(palette.gold)),
  sized(1, FOLK, () => townsman(palette.plum)),
  sized(0.72, FOLK, () => townswoman(palette.water)),
];
