import { mix, palette } from '@/art/palette';
import { range } from '@/core/collections';
import { lerp, type Point } from '@/core/geometry';
import { scatter } from '@/core/scatter';
import { arc, type Frame, sway } from '@/stage/scene';
import { TIME_LENGTHS } from '../content/sky';
import { DAY_LENGTH, startOf } from '../rules/sky';
import { mooring } from './layout';
import { type Light, shadeOf } from './light';
import type { TacklePen } from './pens';

const CLOUD_GAP = 330;
const OFFSTAGE = 160;
const ROD_REACH = 200;

/** Across the right of the sky, clear of the rod and under the counters. */
const overhead = ({ view }: Frame, share: number): Point => ({
  x: lerp(Math.max(view.width * 0.66, mooring(view) + ROD_REACH), view.width - 40, share),
  y: lerp(-135, Math.max(view.y + 95, -225), Math.sqrt(Math.max(0, arc(share)))),
});

const drifting = ({ view, ambient }: Frame, start: number, speed: number): number =>
  ((start * (view.width + 2 * OFFSTAGE) + ambient * speed) % (view.width + 2 * OFFSTAGE)) -
  OFFSTAGE;

export function paintHeavens(pen: TacklePen, frame: Frame, light: Light, playTime: number): void {
  const { view, ambient } = frame;
  const sinceDawn = playTime % DAY_LENGTH;
  const sinceDark = sinceDawn - startOf('night');
  const opacity = 1 - 0.75 * Math.max(light.rain, light.fog);
  if (sinceDark < 0) {
    const spot = overhead(frame, sinceDawn / startOf('night'));
    pen.sprite('sun', {
      ...spot,
      turn: 4 * sway(ambient, 9),
      opacity: opacity * (1 - light.night),
    });
  } else {
    pen.sprite('moon', {
      ...overhead(frame, sinceDark / TIME_LENGTHS.night),
      opacity: opacity * light.night,
    });
  }

  const count = Math.ceil(view.width / CLOUD_GAP);
  for (const index of range(count)) {
    const y = view.y * (0.62 + 0.16 * scatter(index + 1));
    const tint = shadeOf(light);
    if (light.rain < 1)
      pen.sprite('cloud', {
        x: drifting(frame, (index + 0.6) / count, 4),
        y,
        tint,
        opacity: 1 - light.rain,
      });
    if (light.rain > 0)
      pen.sprite('rainCloud', {
        x: drifting(frame, (index + 0.6) / count, 9),
        y,
        tint,
        opacity: light.rain,
      });
  }
  const birds = 1 - Math.max(light.night, light.rain, light.fog);
  if (birds > 0)
    pen.sprite('birds', {
      x: drifting(frame, 0.5, 13),
      y: view.y * 0.66 + 5 * sway(ambient, 4),
      opacity: birds,
    });
}

const DROPS_PER_UNIT = 0.13;
const SLANT = 0.22;

function paintRain(pen: TacklePen, { view, ambient }: Frame, rain: number): void {
  for (const index of range(Math.round(view.width * DROPS_PER_UNIT))) {
    const fallen = (scatter(index, 1) + ambient * (1.5 + scatter(index, 2))) % 1;
    const y = lerp(view.y, -8 - 34 * scatter(index, 3), fallen);
    const x = scatter(index) * (view.width + 60) + (view.y - y) * SLANT;
    pen.line(
      [
        { x: x + 16 * SLANT, y: y - 16 },
        { x, y },
      ],
      1.3,
      palette.cream,
      0.75 * rain,
    );
    if (index % 4 !== 0) continue;
    const spot = { x: scatter(index, 4) * view.width, y: -6 - 36 * scatter(index, 3) };
    pen.sprite('ripple', { ...spot, scale: 0.12 + 0.35 * fallen, opacity: rain * (1 - fallen) });
  }
}

function paintFog(pen: TacklePen, frame: Frame, light: Light): void {
  const count = Math.ceil(frame.view.width / 170);
  for (const index of range(count)) {
    pen.sprite('fog', {
      x: drifting(frame, index / count, 6 + 3 * (index % 2)),
      y: -22 - 46 * (index % 3),
      opacity: 0.7 * light.fog,
      tint: mix('#FFFFFF', '#8F9DC4', light.night),
    });
  }
}

export function paintWeather(pen: TacklePen, frame: Frame, light: Light): void {
  if (light.rain > 0) paintRain(pen, frame, light.rain);
  if (light.fog > 0) paintFog(pen, frame, light);
}
