import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { given, visitOf } from '@/app/stories';
import { centreOf, clamp } from '@/core/geometry';
import { DAY, SECOND } from '@/core/time/units';
import type { Sandbox } from '@/game/sandbox';
import { createCamera, Playfield } from '@/stage';
import { cellsBeside, isOre, type Ore } from '../rules/map/layout';
import { gridOf, objectsOf } from '../rules/queries/ground';
import { routeTo, routeToLastRow } from '../rules/queries/routes';
import type { Season } from '../rules/state';
import type { Mine } from '../store';
import { areaOf, arenaBounds } from './layout';
import { type Marks, NO_MARKS } from './marks';
import { MineScene } from './MineScene';

type Step = (sandbox: Sandbox) => void;

function seasonOf(mine: Mine): Season {
  const { season } = mine.store.getState();
  if (!season) throw new Error('The story has not entered the mine');
  return season;
}

function Diorama({ mine, marks }: { readonly mine: Mine; readonly marks: Marks }): ReactNode {
  const [camera] = useState(() => {
    const { arena, workers } = seasonOf(mine);
    const { layout } = gridOf(arena);
    const bounds = arenaBounds(layout);
    const { y } = centreOf(areaOf(workers[0]?.cell ?? layout.start));
    return createCamera(({ width }) => ({ bounds, minZoom: 0.4, maxZoom: 2, zoom: clamp(width / bounds.width, 0.4, 1.05) }), { y });
  });
  return <Playfield camera={camera} scene={<MineScene mine={mine} marks={marks} />} />;
}

const enter: Step = ({ game }) => void game.mine.dispatch({ type: 'enter' });

const hireCrew =
  (levels: readonly number[]): Step =>
  ({ game: { mine } }) => {
    mine.earnCoins(1_000_000);
    levels.forEach((level, worker) => {
      if (worker > 0) mine.dispatch({ type: 'buyWorker' });
      for (let step = 1; step < level; step++) mine.dispatch({ type: 'upgradeWorker', worker });
    });
  };

/** Plans this share of the quickest way to the last row. */
const plan =
  (share: number): Step =>
  ({ game: { mine, moment } }) => {
    const steps = routeToLastRow(seasonOf(mine), moment.getState().now)?.steps ?? [];
    const target = steps[Math.ceil(steps.length * share) - 1];
    if (target) mine.dispatch({ type: 'plan', object: target.id });
  };

const letThemDig: Step = ({ wait }) => wait(DAY);

const moveOn: Step = ({ game }) => void game.mine.dispatch({ type: 'moveOn' });

/** Sets every free worker digging, and stops the clock while the first of them is well along. */
const busy: Step = ({ game: { mine }, wait }) => {
  const { arena, workers } = seasonOf(mine);
  const distance = ({ y }: Ore): number => Math.abs(y - (workers[0]?.cell.y ?? 0));
  const ores = objectsOf(arena).filter(isOre).toSorted((one, other) => distance(one) - distance(other));
  for (const { id } of ores.slice(0, 30)) mine.dispatch({ type: 'dig', object: id });
  const shortest = Math.min(...seasonOf(mine).arena.jobs.map(({ duration }) => duration), DAY);
  wait(shortest * 0.8 - SECOND / 2);
};

const reachArena = (number: number): Step[] => [
  enter,
  hireCrew([16, 9, 12]),
  ...Array.from({ length: number - 1 }, () => [plan(1), letThemDig, moveOn]).flat(),
];

const meta = {
  title: 'Mine/Scene',
  render: (_, context) => <Diorama mine={visitOf(context).game.mine} marks={NO_MARKS} />,
} satisfies Meta;

export default meta;

type Story = StoryObj;

const underWay = (arena: number): Story => ({ beforeEach: given(...reachArena(arena), plan(0.15), letThemDig, busy) });

export const Untouched: Story = { beforeEach: given(enter) };
export const Foothill = underWay(1);
export const CopperHill = underWay(2);
export const MalachiteHall = underWay(3);
export const FrostCave = underWay(4);
export const SerpentLair = underWay(5);
export const SkyPeak = underWay(6);

export const FollowingAPlan: Story = { beforeEach: given(...reachArena(1), plan(0.45), letThemDig, plan(0.4)) };

export const AtTheSerpentsGate: Story = { beforeEach: given(...reachArena(5), plan(1), letThemDig) };

export const BeforeTheMistress: Story = { beforeEach: given(...reachArena(3), plan(1), letThemDig) };

export const WithEveryMark: Story = {
  beforeEach: given(enter),
  render: (_, context) => {
    const { mine, moment } = visitOf(context).game;
    const season = seasonOf(mine);
    const ores = objectsOf(season.arena).filter(isOre);
    const chest = ores.find(({ kind }) => kind === 'chest');
    const route = chest && routeTo(season, chest, moment.getState().now);
    const marks = {
      selected: chest?.id,
      blocked: chest ? cellsBeside(chest).slice(-3) : [],
      route: route?.steps.map(({ id }) => id) ?? [],
      pointer: ores.find(({ kind }) => kind === 'coinVein'),
    };
    return <Diorama mine={mine} marks={marks} />;
  },
};
