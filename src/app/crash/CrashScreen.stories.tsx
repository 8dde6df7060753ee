import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { visitOf } from '../stories';
import { CrashScreen } from './CrashScreen';

const meta = {
  title: 'App/Crash',
  component: CrashScreen,
  args: { error: new Error('A fault'), resetErrorBoundary: fn() },
} satisfies Meta<typeof CrashScreen>;

export default meta;

export const Crashed: StoryObj<typeof meta> = {
  play: async (context) => {
    const { texts } = visitOf(context);
    await expect(screen.getAllByRole('button').map((button) => button.textContent.trim())).toEqual([
      texts.t('app:save.export'),
      texts.t('app:toTown'),
    ]);
  },
};
