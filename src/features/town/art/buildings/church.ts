import { arch, door } from '@/art/buildings/door';
import { keelRoof } from '@/art/buildings/keelRoof';
import { onionDome } from '@/art/buildings/onionDome';
import {
  box,
  each,
  layers,
  line,
  nib,
  oval,
  place,
  shadow,
  shape,
  standing,
  type Svg,
  zigzag,
} from '@/art/kit';
import { palette } from '@/art/palette';
import { sized } from '../sized';

const bay = (): Svg =>
  layers(
    place({ y: -70 }, keelRoof({ width: 38, height: 30, colour: palette.green })),
    place({ y: -40 }, shape(arch(8, 19), palette.blue, { stroke: 1 })),
  );

export const church = sized(0.84, standing(120, 212, 9), () =>
  layers(
    shadow(oval(3, 1, 56, 7)),
    each([-31, 31], (x) =>
      place(
        { x, y: -76, scale: 0.72 },
        onionDome({ colour: palette.blue, pattern: 'stars', drum: 36 }),
      ),
    ),
    place({ y: -84, scale: 1.05 }, onionDome({ drum: 48 })),
    shape(box(-48, -70, 96, 70), palette.cream, { stroke: nib.building }),
    shadow(box(38, -70, 10, 70)),
    line('M-16 -70V0M16 -70V0', { width: nib.pattern }),
    line(zigzag(-48, -32, 96, 3), { width: nib.pattern, colour: palette.cinnabar }),
    each([-32, 32, 0], (x) => place({ x }, bay())),
    door({ width: 19, height: 28 }),
  ),
);
