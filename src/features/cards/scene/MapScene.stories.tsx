import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useMemo, useState } from 'react';
import { range } from '@/core/collections';
import { contains, type Point } from '@/core/geometry';
import { createCamera, Playfield } from '@/stage';
import type { HeroId, LandId } from '../content/ids';
import { generateMap } from '../rules/map/generate';
import { type LandMap, leadsTo, type Room } from '../rules/map/layout';
import { mapFraming, roomArea, roomPoint } from './mapLayout';
import { MapScene } from './MapScene';

const choicesAfter = (rooms: LandMap, last: Room | undefined): Room[] =>
  rooms.filter((room) => (last ? leadsTo(last, room) : room.row === 1));

const wander = (rooms: LandMap, steps: number): Room[] =>
  range(steps).reduce<Room[]>((path, step) => {
    const choices = choicesAfter(rooms, path.at(-1));
    const next = choices[(step + 1) % choices.length];
    return next ? [...path, next] : path;
  }, []);

interface WalkProps {
  readonly land: LandId;
  readonly hero: HeroId;
  /** How many rooms are already behind. A tap on an open room walks on. */
  readonly steps: number;
}

function Walk({ land, hero, steps }: WalkProps): ReactNode {
  const rooms = useMemo(() => generateMap('storybook', land), [land]);
  const [path, setPath] = useState(() => wander(rooms, steps));
  const [camera] = useState(() =>
    createCamera(mapFraming, roomPoint({ row: steps + 1, column: 4 })),
  );
  const choices = choicesAfter(rooms, path.at(-1));
  const walkTo = (point: Point): void =>
    setPath([...path, ...choices.filter((room) => contains(roomArea(room), point))]);
  const scene = (
    <MapScene
      land={land}
      hero={hero}
      rooms={rooms}
      path={path}
      current={path.at(-1)}
      choices={choices}
    />
  );
  return <Playfield camera={camera} scene={scene} onTap={walkTo} />;
}

const meta = { title: 'Cards/Map scene', component: Walk } satisfies Meta<typeof Walk>;

export default meta;

type Story = StoryObj<typeof meta>;

export const SettingOut: Story = { args: { land: 'thicket', hero: 'ilya', steps: 0 } };
export const InTheMire: Story = { args: { land: 'mire', hero: 'vasilisa', steps: 7 } };
export const BeforeKoschei: Story = { args: { land: 'barrens', hero: 'alyosha', steps: 18 } };
