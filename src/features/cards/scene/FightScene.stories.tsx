import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { createEmitter } from '@/core/events';
import { createCamera, Playfield } from '@/stage';
import { Button, Hud, Row } from '@/ui';
import type { EnemyId, HeroId, LandId } from '../content/ids';
import type { Cue } from './cues';
import { fightFraming } from './fightLayout';
import { FightScene } from './FightScene';

const CUES: readonly Cue[] = [
  { type: 'lunge', who: 'hero' },
  { type: 'cast', who: 'hero' },
  { type: 'hit', who: 0, amount: 12 },
  { type: 'block', who: 'hero' },
  { type: 'heal', who: 'hero' },
  { type: 'effect', who: 0, harmful: true },
  { type: 'stagger', who: 0 },
  { type: 'parry', who: 0 },
  { type: 'fall', who: 0 },
  { type: 'fizzle', who: 0 },
];

interface RehearsalProps {
  readonly land: LandId;
  readonly hero: HeroId;
  readonly enemies: readonly EnemyId[];
  readonly dead?: readonly number[];
  readonly targets?: readonly number[];
  readonly withCues?: boolean;
}

function Rehearsal({ enemies, dead = [], withCues = false, ...rest }: RehearsalProps): ReactNode {
  const [camera] = useState(() => createCamera(fightFraming));
  const [cues] = useState(createEmitter<Cue>);
  const cast = enemies.map((id, index) => ({ id, dead: dead.includes(index) }));
  const buttons = CUES.map((cue) => (
    <Button key={cue.type} onClick={() => cues.emit(cue, 0)}>
      {cue.type}
    </Button>
  ));
  return (
    <>
      <Playfield camera={camera} scene={<FightScene {...rest} enemies={cast} cues={cues} />} />
      {withCues && <Hud top={<Row wrap>{buttons}</Row>} />}
    </>
  );
}

const meta = { title: 'Cards/Fight scene', component: Rehearsal } satisfies Meta<typeof Rehearsal>;

export default meta;

type Story = StoryObj<typeof meta>;

export const Thicket: Story = {
  args: { land: 'thicket', hero: 'ilya', enemies: ['stump', 'toadstool', 'wolf'] },
};
export const Leshy: Story = { args: { land: 'thicket', hero: 'alyosha', enemies: ['leshy'] } };
export const FiveImps: Story = {
  args: { land: 'mire', hero: 'alyosha', enemies: ['imp', 'imp', 'imp', 'imp', 'imp'] },
};
export const BabaYaga: Story = { args: { land: 'mire', hero: 'vasilisa', enemies: ['babaYaga'] } };
export const ChoosingATarget: Story = {
  args: {
    land: 'barrens',
    hero: 'vasilisa',
    enemies: ['boneGuard', 'upyr', 'raven'],
    dead: [2],
    targets: [0],
  },
};
export const Koschei: Story = { args: { land: 'barrens', hero: 'ilya', enemies: ['koschei'] } };
export const EveryCue: Story = {
  args: { land: 'thicket', hero: 'ilya', enemies: ['robber'], withCues: true },
};
