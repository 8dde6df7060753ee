import type { ReactNode } from 'react';
import type { Sheet } from '@/art/kit';
import { palette } from '@/art/palette';
import {
  type Burst,
  type Frame,
  type Motion,
  paintBurst,
  type Pen,
  Sprites,
  useAtlas,
} from '@/stage/scene';
import { GLOW_COLOURS } from '../../art/colours';
import { FIGURE_LENGTH } from '../../art/fish/figure';
import { tankSheet } from '../../art/tankSheet';
import type { KeptFish } from '../../rules/aquarium';
import { lengthOf } from './layout';
import { spriteOf } from './residentSheet';
import type { School, Swimmer } from './school';
import { paintCase, paintFurniture, paintWater, type TankPen } from './paintTank';

const KNOCK: Burst<'bubble'> = {
  sprites: ['bubble'],
  count: 10,
  seconds: 1.2,
  speed: 70,
  gravity: -120,
};
/** A fish that is turning round is never thinner than this share of its length. */
const THINNEST = 0.12;
const GLOW_SIZE = 40;

interface TankSceneProps {
  readonly school: School;
  readonly sheet: Sheet;
  readonly fish: readonly KeptFish[];
  readonly chosen: number | undefined;
  readonly focused: number | undefined;
}

function paintSwimmer(
  pen: Pen<string>,
  { fish, x, y, heading, tilt }: Swimmer,
  seconds: number,
): void {
  const length = lengthOf(fish.kg);
  const breadth = Math.max(THINNEST, Math.abs(heading));
  const beat = seconds * (500 / length) + fish.id;
  pen.group({ x, y, turn: tilt * heading }, () =>
    pen.bent(
      spriteOf(fish),
      { scale: (length / FIGURE_LENGTH) * breadth, stretch: 1 / breadth, flip: heading < 0 },
      (share) => 4 * (1 - share) ** 2 * Math.sin(beat + share * 4),
    ),
  );
}

export function TankScene({ school, sheet, fish, chosen, focused }: TankSceneProps): ReactNode {
  const tank = useAtlas(tankSheet, 1.3);
  const residents = useAtlas(sheet, 1.8);

  function paintFish(pen: Pen<string>, { view, seconds, ambient, reducedMotion }: Frame): Motion {
    const swimmers = school.swim({
      fish,
      tank: view,
      seconds,
      isStill: reducedMotion,
      chosen,
      focused,
    });
    // The small swim in front of the large, and the chosen one in front of all.
    const depthOf = (swimmer: Swimmer): number =>
      swimmer.fish.id === chosen ? 0 : swimmer.fish.kg;
    for (const swimmer of swimmers.toSorted((one, other) => depthOf(other) - depthOf(one))) {
      const tint = swimmer.fish.id === chosen ? palette.cream : GLOW_COLOURS[swimmer.fish.species];
      if (tint)
        pen.sprite('glow', {
          x: swimmer.x,
          y: swimmer.y,
          scale: lengthOf(swimmer.fish.kg) / GLOW_SIZE,
          tint,
        });
      paintSwimmer(pen, swimmer, ambient);
    }
    return school.lastKnock() && !reducedMotion ? 'busy' : 'ambient';
  }

  function paintFront(pen: TankPen, frame: Frame): Motion {
    const knock = school.lastKnock();
    if (knock) paintBurst<keyof typeof tankSheet>(pen, KNOCK, knock.at, knock.age);
    paintCase(pen, frame);
    return 'still';
  }

  return (
    <>
      <Sprites atlas={tank} order={0} paint={paintWater} opaque />
      <Sprites atlas={tank} order={1} paint={paintFurniture} />
      <Sprites atlas={residents} order={2} paint={paintFish} />
      <Sprites atlas={tank} order={3} paint={paintFront} />
    </>
  );
}
