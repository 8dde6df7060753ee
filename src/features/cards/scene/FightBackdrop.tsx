import type { ReactNode } from 'react';
import { range } from '@/core/collections';
import type { Size } from '@/core/geometry';
import { scatter } from '@/core/scatter';
import { type Frame, type Pen, Sprites, sway, useAtlas } from '@/stage/scene';
import { backdropSheets, edgeSheets } from '../art/fightSheets';
import { sceneries } from '../art/lands/sceneries';
import { BACKDROP } from '../art/lands/scenery';
import type { LandId } from '../content/ids';

/** Keeps the picture's soft rim off the screen. */
const OVERSCAN = 1.02;
/** The playfield at which the growth at the edges has its natural size. */
const EDGE_FIT: Size = { width: 1000, height: 410 };
const MOTES = 9;

function paintMotes(pen: Pen<'mote'>, { view, ambient }: Frame, fall: number): void {
  for (const index of range(MOTES)) {
    const travelled = (index * 0.38 + (ambient * Math.abs(fall)) / view.height) % 1;
    pen.sprite('mote', {
      x: view.width * scatter(index) + 18 * sway(ambient, 5, index * 0.3),
      y: view.height * (fall > 0 ? travelled : 1 - travelled),
      turn: 50 * sway(ambient, 3, index * 0.3),
      scale: 0.7 + (index % 3) * 0.15,
      opacity: Math.min(1, 8 * travelled * (1 - travelled)),
    });
  }
}

interface FightBackdropProps {
  readonly land: LandId;
  readonly horizon: number;
}

export function FightBackdrop({ land, horizon }: FightBackdropProps): ReactNode {
  const backdrop = useAtlas(backdropSheets[land], 0.95);
  const edges = useAtlas(edgeSheets[land], 1);
  return (
    <>
      <Sprites
        atlas={backdrop}
        order={0}
        opaque
        paint={(pen, { view }) => {
          const cover = Math.max(
            view.width / BACKDROP.width,
            horizon / -BACKDROP.y,
            (view.height - horizon) / (BACKDROP.height + BACKDROP.y),
          );
          pen.sprite('backdrop', { x: view.width / 2, y: horizon, scale: cover * OVERSCAN });
          return 'still';
        }}
      />
      <Sprites
        atlas={edges}
        order={1}
        paint={(pen, frame) => {
          const { width, height } = frame.view;
          const scale = Math.min(height / EDGE_FIT.height, Math.max(0.38, width / EDGE_FIT.width));
          const y = Math.min(height, horizon + 110 * scale);
          pen.sprite('edge', { x: -1, y, scale });
          pen.sprite('edge', { x: width + 1, y, scale: scale * 0.92, flip: true });
          if (!frame.reducedMotion) paintMotes(pen, frame, sceneries[land].moteFall);
          return 'ambient';
        }}
      />
    </>
  );
}
