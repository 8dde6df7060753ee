import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from 'storybook/test';
import { HOUR } from '@/core/time/units';
import { visitOf } from '../stories';
import { DeveloperPanel } from './DeveloperPanel';

export default { title: 'App/Developer panel', component: DeveloperPanel } satisfies Meta<
  typeof DeveloperPanel
>;

type Story = StoryObj<typeof DeveloperPanel>;

const press = (name: string): Promise<void> =>
  userEvent.click(screen.getByRole('button', { name }));

export const Closed: Story = {
  play: async (context) => {
    await expect(visitOf(context).game.developer.hasTouchedSave()).toBe(false);
  },
};

export const SkippingTime: Story = {
  play: async (context) => {
    const { texts, clock, reopen } = visitOf(context);
    await press(texts.t('app:developer.title'));
    await press(texts.t('app:developer.skip', { count: 1 }));
    await press(texts.t('app:developer.skip', { count: 10 }));
    const { game } = reopen();
    await expect(game.moment.getState().now).toBe(clock.now() + 11 * HOUR);
    await expect(game.developer.hasTouchedSave()).toBe(true);
  },
};

export const Granting: Story = {
  play: async (context) => {
    const { texts, game } = visitOf(context);
    await press(texts.t('app:developer.title'));
    await press(texts.t('app:developer.items', { amount: 10 }));
    await expect(game.inventory.count('tnt')).toBe(10);
    await expect(game.developer.hasTouchedSave()).toBe(true);
  },
};
