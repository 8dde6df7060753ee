import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import warPick from '~icons/game-icons/war-pick';
import chest from '~icons/game-icons/chest';
import cog from '~icons/game-icons/cog';
import envelope from '~icons/game-icons/envelope';
import wolfHead from '~icons/game-icons/wolf-head';
import miner from '~icons/game-icons/miner';
import { mineCoin } from '@/art/items';
import {
  Button,
  Counter,
  Glyph,
  Hint,
  Hud,
  Icon,
  Meter,
  Picture,
  Plaque,
  RoundButton,
  Sign,
  Title,
} from '..';
import { onMeadow } from '../stories/backdrops';
import { words } from '../stories/words';

const meta = { title: 'Design system/Hud', decorators: [onMeadow] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const OverAScene: Story = {
  render: () => (
    <Hud
      topStart={
        <Plaque>
          <Title level={1} size="small">
            {words().town}
          </Title>
          <Meter label={words().level} value={0.6} />
        </Plaque>
      }
      topEnd={
        <>
          <Counter label={words().coins} picture={<Picture drawing={mineCoin} />} value={1240} />
          <Counter label={words().workers} picture={<Icon shape={miner} />} value={2} max={3} />
        </>
      }
      top={
        <Hint points="down" onSkip={fn()}>
          {words().hint}
        </Hint>
      }
      start={<RoundButton label={words().settings} icon={<Icon shape={cog} />} />}
      end={<RoundButton label={words().mail} icon={<Icon shape={envelope} />} badge={2} />}
      centre={<Sign name={words().forest} icon={<Icon shape={wolfHead} />} badge="!" />}
      bottomStart={
        <RoundButton
          label={words().pick}
          size="large"
          icon={<Icon shape={warPick} />}
          caption="×12"
        />
      }
      bottom={
        <Button variant="primary" size="large">
          {words().march}
        </Button>
      }
      bottomEnd={
        <RoundButton
          label={words().chest}
          size="large"
          icon={<Icon shape={chest} />}
          caption={words().shop}
        />
      }
    />
  ),
};

export const CornersOnly: Story = {
  render: () => (
    <Hud
      topStart={<RoundButton label={words().town} icon={<Glyph name="back" />} />}
      topEnd={[1240, 86, 312_000].map((value) => (
        <Counter
          key={value}
          label={words().coins}
          picture={<Picture drawing={mineCoin} />}
          value={value}
        />
      ))}
      bottomEnd={<Button variant="primary">{words().march}</Button>}
    />
  ),
};
