import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, within } from 'storybook/test';
import { List, ListRow, Numeral } from '..';
import { onPlaque } from '../stories/backdrops';
import { ShopList } from '../stories/ShopList';
import { words } from '../stories/words';

const meta = { title: 'Design system/List', decorators: [onPlaque] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Shop: Story = {
  render: () => <ShopList />,
  play: async () => {
    await expect(
      within(screen.getByRole('list', { name: words().shop })).getAllByRole('listitem'),
    ).toHaveLength(2);
    await expect(screen.getByRole('group', { name: words().chest })).toHaveTextContent(words().buy);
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
