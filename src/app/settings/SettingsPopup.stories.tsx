import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { fullMotion, given, visitOf } from '../stories';
import { SettingsPopup } from './SettingsPopup';

const meta = {
  title: 'App/Settings',
  component: SettingsPopup,
  args: { onClose: fn() },
} satisfies Meta<typeof SettingsPopup>;

export default meta;

type Story = StoryObj<typeof meta>;

export const AsNew: Story = {
  play: async () => {
    await expect(screen.getByRole('dialog')).toHaveTextContent('CC BY 3.0');
  },
};

export const WhileNothingIsSaved: Story = {
  beforeEach: given(({ game }) =>
    game.settings.dispatch({ type: 'change', to: { vibration: undefined } }),
  ),
  play: async (context) => {
    const { t } = visitOf(context).texts;
    await userEvent.click(screen.getByRole('tab', { name: t('app:settings.tabs.save') }));
    await expect(await screen.findByRole('alert', {}, { timeout: 20_000 })).toHaveTextContent(
      t('app:save.invalidState'),
    );
    await expect(screen.queryByText(t('save:export.about'))).toBeNull();
  },
};

export const Changed: Story = {
  beforeEach: given(fullMotion),
  play: async (context) => {
    const { texts, reopen } = visitOf(context);
    for (const toggle of screen.getAllByRole('switch')) await userEvent.click(toggle);
    screen.getByRole('slider', { name: texts.t('app:settings.sound') }).focus();
    await userEvent.keyboard('{Home}');
    screen.getByRole('slider', { name: texts.t('app:settings.music') }).focus();
    await userEvent.keyboard('{End}');
    await expect(document.documentElement.dataset.motion).toBe('reduced');

    const other =
      texts.language === 'ru' ? ['en', 'English', 'Settings'] : ['ru', 'Русский', 'Настройки'];
    const [language, languageName, title] = other;
    await userEvent.click(screen.getByRole('radio', { name: languageName }));
    await screen.findByRole('dialog', { name: title });
    await expect(reopen().game.settings.store.getState()).toEqual({
      language,
      reducedMotion: true,
      soundVolume: 0,
      musicVolume: 1,
      vibration: false,
    });
  },
};
