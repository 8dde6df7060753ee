import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { Numeral, Plaque, Row, Stack, Title, type Tone, VisuallyHidden } from '..';
import { onMeadow } from '../stories/backdrops';
import { words } from '../stories/words';

const tones: readonly Tone[] = [
  'cream',
  'paper',
  'sand',
  'gold',
  'red',
  'fir',
  'blue',
  'plum',
  'dark',
];

const meta = { title: 'Design system/Plaque', decorators: [onMeadow] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Tones: Story = {
  render: () => (
    <>
      {tones.map((tone) => (
        <Plaque key={tone} tone={tone}>
          <Title size="small">{words().mine}</Title>
          <Numeral>1/10</Numeral>
        </Plaque>
      ))}
    </>
  ),
};

export const WithTitles: Story = {
  render: () => (
    <Plaque padding="roomy">
      <Stack>
        <Title level={1} size="large">
          {words().town}
        </Title>
        <Title>{words().forest}</Title>
        <Row justify="space-between">
          <Title level={3} size="small">
            {words().mine}
          </Title>
          <Numeral>1 240</Numeral>
        </Row>
        <VisuallyHidden>{words().news}</VisuallyHidden>
      </Stack>
    </Plaque>
  ),
  play: async () => {
    await expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(words().town);
  },
};
