import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { given, visitOf } from '@/app/stories';
import type { Sandbox } from '@/game/sandbox';
import { grownTown, orderBuilding } from '@/game/scenarios/realm';
import { createCamera, Playfield, showAll } from '@/stage';
import { compositionFor } from '../art/layout/compositionFor';
import { type BuildingId, TOP_LEVEL } from '../content/buildings';
import { TownScene } from './TownScene';

interface DioramaProps {
  readonly sandbox: Sandbox;
  readonly lit?: BuildingId;
}

function Diorama({ sandbox, lit }: DioramaProps): ReactNode {
  const [camera] = useState(() =>
    createCamera((viewport) => showAll(compositionFor(viewport).focus, viewport)),
  );
  return <Playfield camera={camera} scene={<TownScene town={sandbox.game.town} lit={lit} />} />;
}

const meta = {
  title: 'Town/Scene',
  render: (_, context) => <Diorama sandbox={visitOf(context)} />,
} satisfies Meta;

export default meta;

export const NewTown: StoryObj = {};
export const BeingBuilt: StoryObj = {
  beforeEach: given((sandbox) => orderBuilding(sandbox, 'farm')),
};
export const GrownTown: StoryObj = { beforeEach: given((sandbox) => grownTown(sandbox)) };
export const FinishedTown: StoryObj = {
  beforeEach: given((sandbox) => grownTown(sandbox, TOP_LEVEL)),
};
export const WallsLit: StoryObj = {
  render: (_, context) => <Diorama sandbox={visitOf(context)} lit="walls" />,
};
