import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import cog from '~icons/game-icons/cog';
import { visitOf } from '@/app/stories';
import { Icon, RoundButton } from '@/ui';
import { PLACE_IDS } from '../places';
import { TownScreen } from './TownScreen';

const meta = {
  title: 'Town/Signs',
  component: TownScreen,
  args: {
    places: {
      mine: { href: '#/mine', badge: 'Ore is ready' },
      world: { href: '#/world' },
      cards: { href: '#/cards' },
      fishing: { href: '#/fishing' },
    },
    items: {},
    armyButton: null,
    armyPanels: { recruiting: () => null, garrison: null },
    alarms: null,
    onGoFishing: fn(),
    tools: <RoundButton label="Settings" icon={<Icon shape={cog} />} />,
  },
  globals: { viewport: { value: 'desktop' } },
} satisfies Meta<typeof TownScreen>;

export default meta;

type Story = StoryObj<typeof meta>;

const onPhone = { viewport: { value: 'phone' } };

const pictureOf = (place: string): Element | null =>
  document.querySelector(`[data-place="${place}"]`);

export const AllSigns: Story = {
  play: async (context) => {
    const { texts } = visitOf(context);
    const signs = await screen.findAllByRole('link');
    await expect(signs.map((sign) => sign.getAttribute('href'))).toEqual(
      PLACE_IDS.map((place) => `#/${place}`),
    );
    await expect(signs[0]).toHaveAccessibleName(/Ore is ready/);
    await expect(signs[1]).toHaveAccessibleName(texts.t('town:places.world'));
    await expect(pictureOf('mine')).toHaveAttribute('href', '#/mine');
    await expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(
      texts.t('town:title'),
    );
  },
};

export const AllSignsOnPhone: Story = { ...AllSigns, globals: onPhone };
