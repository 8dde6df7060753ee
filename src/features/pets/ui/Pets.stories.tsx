import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { given, visitOf } from '@/app/stories';
import { keysOf } from '@/core/collections';
import { holding, withAllPets, withPet } from '@/game/scenarios/kingdom';
import { PET_IDS } from '../content/pets';
import { PetsPopup } from './PetsPopup';

const meta = {
  title: 'Pets/Popup',
  component: PetsPopup,
  args: { onClose: fn() },
} satisfies Meta<typeof PetsPopup>;

export default meta;

type Story = StoryObj<typeof meta>;

export const FirstEgg: Story = {
  beforeEach: given(holding({ egg: 1 })),
  play: async (context) => {
    const { game, texts } = visitOf(context);
    await context.userEvent.click(screen.getByText(texts.t('pets:hatch')));
    const [pet = 'fox'] = PET_IDS.filter((id) => game.pets.bonus(id) > 0);
    await expect(keysOf(game.pets.read().levels)).toEqual([pet]);
    await expect(screen.getByRole('dialog')).toHaveAccessibleName(texts.t(`pets:names.${pet}`));
  },
};

export const NextBonusInItsOwnUnit: Story = {
  beforeEach: given(withAllPets),
  play: async () => {
    const rows = screen.getAllByRole('listitem');
    const percentSigns = rows.map((row) => row.textContent.match(/%/g)?.length ?? 0);
    await expect(new Set(percentSigns)).toEqual(new Set([0, 2]));
  },
};

export const Fed: Story = {
  beforeEach: given(withAllPets, withPet('horse', 5), holding({ petBones: 3 })),
  play: async (context) => {
    const { game, texts } = visitOf(context);
    const name = `${texts.t('pets:feed')}: ${texts.t('pets:names.hen')}`;
    const feed = screen.getByLabelText(new RegExp(`^${name}, \\D*2\\D*$`));
    await context.userEvent.click(feed);
    await expect(game.town.stocks().gold.bonus).toBe(4);
    await expect(feed).toHaveAccessibleDescription(texts.t('items:petBones.missing', { count: 3 }));
  },
};
