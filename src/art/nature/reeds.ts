import { seededRandom } from '@/core/random';
import { layers, line, oval, place, repeat, shape, type Svg, tube } from '../kit';
import { palette } from '../palette';

const leaf = (root: number, lean: number, height: number): Svg =>
  shape(
    tube(`${root},0 ${root * 1.4},${-height * 0.55} ${lean * 1.6},${-height * 0.9}`, [2, 3, 0]),
    palette.moss,
    { stroke: 1 },
  );

const cattail = (root: number, lean: number, height: number): Svg =>
  place(
    { x: root, turn: lean / 2.5 },
    line(`M0 0V${-height - 10}`, { width: 1.4 }),
    shape(oval(0, 5 - height, 3, 9), palette.darkWood, { stroke: 1 }),
  );

/** About 120 wide and 95 high. */
export function reeds(seed = 0): Svg {
  const random = seededRandom('reeds', seed);
  return layers(
    repeat(7, (index) => {
      const root = (index - 3) * 5;
      const stalk = index % 2 ? cattail : leaf;
      return stalk(root, root * 2.2 + random.integer(-4, 4), random.integer(45, 85));
    }),
  );
}
