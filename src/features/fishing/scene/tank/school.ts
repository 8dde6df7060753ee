import { minBy } from '@/core/collections';
import { centreOf, clamp, lerp, type Point, type Size } from '@/core/geometry';
import type { KeptFish } from '../../rules/aquarium';
import { homeOf, lengthOf, openWater, showPlace } from './layout';

const GOLDEN_ANGLE = 2.4;
const CRUISING_SPEED = 34;
const CURIOUS_SECONDS = 2.5;
const LONGEST_STEP = 0.2;
const FINGER = 22;
/** How quickly, per second, a fish closes on where it wants to be, and turns round. */
const EAGERNESS = { idle: 1, called: 3.5, turning: 5 };

export interface Swimmer extends Point {
  readonly fish: KeptFish;
  /** From −1, facing left, through the turn to 1. */
  readonly heading: number;
  readonly tilt: number;
}

export interface Outing {
  readonly fish: readonly KeptFish[];
  readonly tank: Size;
  readonly seconds: number;
  readonly isStill: boolean;
  readonly chosen: number | undefined;
  readonly focused: number | undefined;
}

/** Where the fish are. It changes with every frame, so it lives outside React. */
export interface School {
  readonly swim: (outing: Outing) => readonly Swimmer[];
  readonly fishAt: (point: Point) => KeptFish | undefined;
  /** A knock on the glass brings everyone to look. */
  readonly knock: (point: Point) => void;
  readonly lastKnock: () => { readonly at: Point; readonly age: number } | undefined;
}

function cruise({ id, kg }: KeptFish, depth: number, { tank, seconds }: Outing): Point {
  const water = openWater(tank);
  const reach = Math.max(FINGER, (water.width - lengthOf(kg)) / 2);
  const pace = (CRUISING_SPEED * (1 + (id % 4) * 0.2)) / reach;
  const phase = id * GOLDEN_ANGLE;
  return {
    x: tank.width / 2 + reach * Math.sin(seconds * pace + phase),
    y: water.y + water.height * (depth + 0.04 * Math.sin(seconds * 0.5 + phase)),
  };
}

function toward(swimmer: Swimmer, goal: Point, eagerness: number, step: number): Swimmer {
  const [right, down] = [goal.x - swimmer.x, goal.y - swimmer.y];
  const share = 1 - Math.exp(-eagerness * step);
  const facing = Math.sign(Math.abs(right) > 2 ? right : swimmer.heading) || 1;
  const turn = 1 - Math.exp(-EAGERNESS.turning * step);
  return {
    fish: swimmer.fish,
    x: swimmer.x + right * share,
    y: swimmer.y + down * share,
    heading: lerp(swimmer.heading, facing, turn),
    tilt: lerp(swimmer.tilt, clamp(down / 3, -30, 30), turn),
  };
}

export function createSchool(): School {
  let swimmers: readonly Swimmer[] = [];
  let knock: { at: Point; age: number } | undefined;
  let before: number | undefined;

  function calledTo(fish: KeptFish, index: number, outing: Outing): Point | undefined {
    if (fish.id === outing.chosen) return showPlace(outing.tank);
    if (outing.isStill || fish.id === outing.focused)
      return centreOf(homeOf(index, outing.fish.length, outing.tank));
    return undefined;
  }

  function idleGoal(fish: KeptFish, index: number, outing: Outing): Point {
    const usual = cruise(fish, (index + 0.5) / outing.fish.length, outing);
    return knock ? { x: lerp(usual.x, knock.at.x, 0.6), y: lerp(usual.y, knock.at.y, 0.5) } : usual;
  }

  function swim(outing: Outing): readonly Swimmer[] {
    const step = clamp(outing.seconds - (before ?? outing.seconds), 0, LONGEST_STEP);
    before = outing.seconds;
    knock =
      knock && knock.age < CURIOUS_SECONDS && !outing.isStill
        ? { ...knock, age: knock.age + step }
        : undefined;

    const staying = outing.fish.map((fish, index) => {
      const call = calledTo(fish, index, outing);
      const goal = call ?? idleGoal(fish, index, outing);
      const swimmer = swimmers.find((one) => one.fish.id === fish.id);
      if (!swimmer || outing.isStill)
        return { fish, ...goal, heading: index % 2 ? -1 : 1, tilt: 0 };
      return toward(swimmer, goal, call ? EAGERNESS.called : EAGERNESS.idle, step);
    });
    const leaving = swimmers
      .filter(
        ({ fish, y }) =>
          !outing.isStill &&
          y > -lengthOf(fish.kg) &&
          outing.fish.every(({ id }) => id !== fish.id),
      )
      .map((swimmer) =>
        toward(swimmer, { x: swimmer.x + 160, y: swimmer.y - 200 }, EAGERNESS.idle, step),
      );
    swimmers = [...staying, ...leaving];
    return swimmers;
  }

  function fishAt(point: Point): KeptFish | undefined {
    const distance = ({ fish, x, y }: Swimmer): number => {
      const length = lengthOf(fish.kg);
      return Math.hypot(
        (point.x - x) / (length / 2 + FINGER),
        (point.y - y) / (length / 4 + FINGER),
      );
    };
    return minBy(
      swimmers.filter((swimmer) => distance(swimmer) <= 1),
      distance,
    )?.fish;
  }

  return { swim, fishAt, knock: (at) => void (knock = { at, age: 0 }), lastKnock: () => knock };
}
