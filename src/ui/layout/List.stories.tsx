import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, within } from 'storybook/test';
import warPick from '~icons/game-icons/war-pick';
import { mineCoin, mineCoinPile } from '@/art/items';
import { Button, Icon, List, ListRow, Numeral, Picture } from '..';
import { onPlaque } from '../stories/backdrops';
import { words } from '../stories/words';

const meta = { title: 'Design system/List', decorators: [onPlaque] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Shop: Story = {
  render: () => (
    <List label={words().shop}>
      <ListRow
        picture={<Icon shape={warPick} />}
        title={words().pick}
        note={words().pickNote}
        action={
          <Button
            size="small"
            variant="gold"
            price={
              <>
                <Picture drawing={mineCoin} size={22} />
                340
              </>
            }
          >
            {words().buy}
          </Button>
        }
      />
      <ListRow
        picture={<Picture drawing={mineCoinPile} />}
        title={words().chest}
        note={words().chestNote}
        action={
          <Button size="small" refusal={words().tooPoor}>
            {words().buy}
          </Button>
        }
      />
    </List>
  ),
  play: async () => {
    await expect(
      within(screen.getByRole('list', { name: words().shop })).getAllByRole('listitem'),
    ).toHaveLength(2);
  },
};

export const Board: Story = {
  render: () => (
    <List>
      {[words().town, words().forest, words().mine].map((name, rank) => (
        <ListRow
          key={name}
          picture={<Numeral>{rank + 1}</Numeral>}
          title={name}
          action={<Numeral>{90 - rank * 17}</Numeral>}
          highlighted={rank === 1}
        />
      ))}
    </List>
  ),
};
