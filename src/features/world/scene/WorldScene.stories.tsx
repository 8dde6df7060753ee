import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { given, visitOf } from '@/app/stories';
import type { Sandbox } from '@/game/sandbox';
import {
  campBeaten,
  castleTaken,
  gathering,
  mixedArmy,
  nearest,
  onTheMarch,
  raidAnnounced,
  withAlly,
} from '@/game/scenarios/realm';
import { createCamera, Playfield } from '@/stage';
import { MAP_BOUNDS, pointOf } from './layout';
import { WorldScene } from './WorldScene';

interface DioramaProps {
  readonly sandbox: Sandbox;
  readonly about?: 'home' | 'castle';
  readonly marked?: string;
}

function Diorama({ sandbox, about = 'home', marked }: DioramaProps): ReactNode {
  const { world } = sandbox.game;
  const [camera] = useState(() =>
    createCamera(
      () => ({ bounds: MAP_BOUNDS, minZoom: 0.3, maxZoom: 1.4, zoom: 0.8 }),
      pointOf(world.map[about]),
    ),
  );
  return (
    <Playfield
      camera={camera}
      scene={<WorldScene world={world} selected={marked} pointer={marked} />}
    />
  );
}

const meta = {
  title: 'World/Scene',
  render: (_, context) => <Diorama sandbox={visitOf(context)} />,
} satisfies Meta;

export default meta;

export const NewWorld: StoryObj = {};
export const PointedAt: StoryObj = {
  render: (_, context) => (
    <Diorama sandbox={visitOf(context)} marked={nearest(visitOf(context), 'camp').id} />
  ),
};
export const Marching: StoryObj = { beforeEach: given(mixedArmy, onTheMarch) };
export const ComingHome: StoryObj = { beforeEach: given(campBeaten) };
export const Gathering: StoryObj = { beforeEach: given((sandbox) => gathering(sandbox)) };
export const RaidComing: StoryObj = { beforeEach: given(raidAnnounced) };
export const WithAnAlly: StoryObj = { beforeEach: given(withAlly) };
export const Castle: StoryObj = {
  render: (_, context) => <Diorama sandbox={visitOf(context)} about="castle" />,
};
export const CastleTaken: StoryObj = { ...Castle, beforeEach: given(castleTaken) };
