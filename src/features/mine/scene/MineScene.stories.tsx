import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { given, visitOf } from '@/app/stories';
import { centreOf, clamp } from '@/core/geometry';
import { DAY } from '@/core/time/units';
import type { Sandbox, Step } from '@/game/sandbox';
import {
  enterMine,
  finishArena,
  goToArena,
  hireWorkers,
  play,
  seasonOf,
  upgradeTo,
  waitUntilIdle,
} from '@/game/scenarios/mine';
import { createCamera, Playfield } from '@/stage';
import { cellsBeside, isOre, type Ore } from '../rules/map/layout';
import { gridOf, objectsOf } from '../rules/queries/ground';
import { routeTo, routeToLastRow } from '../rules/queries/routes';
import { areaOf, arenaBounds } from './layout';
import { type Marks, NO_MARKS } from './marks';
import { MineScene } from './MineScene';

interface DioramaProps {
  readonly sandbox: Sandbox;
  readonly marks?: Marks;
}

function Diorama({ sandbox, marks = NO_MARKS }: DioramaProps): ReactNode {
  const [camera] = useState(() => {
    const { arena, workers } = seasonOf(sandbox);
    const { layout } = gridOf(arena);
    const bounds = arenaBounds(layout);
    const { y } = centreOf(areaOf(workers[0]?.cell ?? layout.start));
    return createCamera(
      ({ width }) => ({
        bounds,
        minZoom: 0.4,
        maxZoom: 2,
        zoom: clamp(width / bounds.width, 0.4, 1.05),
      }),
      { y },
    );
  });
  return <Playfield camera={camera} scene={<MineScene mine={sandbox.game.mine} marks={marks} />} />;
}

const inArena =
  (number: number): Step =>
  (sandbox) => {
    goToArena(sandbox, number);
    hireWorkers(sandbox, 3);
    for (const worker of [0, 1, 2]) upgradeTo(sandbox, number * 3 + 2 - worker, worker);
  };

/** Plans the way to this step of the quickest route onward. */
const planAhead =
  (steps: number): Step =>
  (sandbox) => {
    const route = routeToLastRow(seasonOf(sandbox), sandbox.game.moment.getState().now);
    const target = route?.steps[steps - 1];
    if (target) play(sandbox, { type: 'plan', object: target.id });
  };

/** Sets every worker digging, and stops the clock when the quickest job is nearly done. */
const setToWork: Step = (sandbox) => {
  const { arena, workers } = seasonOf(sandbox);
  const distance = ({ y }: Ore): number => Math.abs(y - (workers[0]?.cell.y ?? 0));
  const ores = objectsOf(arena)
    .filter(isOre)
    .toSorted((one, other) => distance(one) - distance(other));
  for (const { id } of ores) {
    const action = { type: 'dig', object: id } as const;
    if (!sandbox.game.mine.whyNot(action)) play(sandbox, action);
  }
  sandbox.wait(
    0.8 * Math.min(DAY, ...seasonOf(sandbox).arena.jobs.map(({ duration }) => duration)),
  );
};

const meta = {
  title: 'Mine/Scene',
  render: (_, context) => <Diorama sandbox={visitOf(context)} />,
} satisfies Meta;

export default meta;

const after = (...steps: readonly Step[]): StoryObj => ({ beforeEach: given(...steps) });

const underWay = (arena: number): StoryObj =>
  after(inArena(arena), planAhead(3), waitUntilIdle, setToWork, waitUntilIdle, setToWork);

export const Untouched = after(enterMine);
export const Foothill = underWay(1);
export const CopperHill = underWay(2);
export const MalachiteHall = underWay(3);
export const FrostCave = underWay(4);
export const SerpentLair = underWay(5);
export const SkyPeak = underWay(6);
export const FollowingAPlan = after(inArena(1), planAhead(10), waitUntilIdle, planAhead(7));
export const BeforeTheMistress = after(inArena(3), finishArena);
export const AtTheSerpentsGate = after(inArena(5), finishArena);
export const OnTheSummit = after(inArena(6), finishArena);

export const WithEveryMark: StoryObj = {
  ...after(enterMine),
  render: (_, context) => {
    const sandbox = visitOf(context);
    const season = seasonOf(sandbox);
    const ores = objectsOf(season.arena).filter(isOre);
    const chest = ores.find(({ kind }) => kind === 'chest');
    const route = chest && routeTo(season, chest, sandbox.game.moment.getState().now);
    const marks = {
      selected: chest?.id,
      blocked: chest ? cellsBeside(chest).slice(-3) : [],
      route: route?.steps.map(({ id }) => id) ?? [],
      blast: { x: 6, y: 2, size: 3 },
      pointer: ores.find(({ kind }) => kind === 'coinVein'),
    };
    return <Diorama sandbox={sandbox} marks={marks} />;
  },
};
