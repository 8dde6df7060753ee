import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, within } from 'storybook/test';
import { SAVE_KEY } from '@/core/save/saveFile';
import { createMemoryStorage, type TextStorage } from '@/core/save/storage';
import { createSandbox, type Sandbox } from '@/game/sandbox';
import { Popup } from '@/ui';
import { given, visitOf } from '../stories';
import { SaveGuard } from './SaveGuard';

const meta = {
  title: 'App/Save trouble',
  component: SaveGuard,
  args: { children: <div data-testid="game" /> },
} satisfies Meta<typeof SaveGuard>;

export default meta;

type Story = StoryObj<typeof meta>;

const CUT_OFF = '{"format":1,"savedAt":17';
const BAD_MAIL = JSON.stringify({ format: 1, savedAt: 1, sections: { mail: 'torn' } });
const FROM_THE_FUTURE = JSON.stringify({ format: 99 });

const holding = (text: string): TextStorage => createMemoryStorage({ [SAVE_KEY]: text });

const full = (storage: TextStorage): TextStorage => ({
  read: storage.read,
  write: () => {
    throw new DOMException('The storage is full', 'QuotaExceededError');
  },
});

const openedOn = (storage: () => TextStorage): { sandbox: () => Sandbox } => ({
  sandbox: () => createSandbox({ storage: storage() }),
});

export const Unreadable: Story = {
  parameters: openedOn(() => holding(CUT_OFF)),
  play: async (context) => {
    const { texts, storage } = visitOf(context);
    await expect(screen.getByRole('alert')).toHaveTextContent(texts.t('app:save.damaged.whole'));
    await expect(screen.queryByTestId('game')).toBeNull();
    await expect(storage.read(SAVE_KEY)).toBe(CUT_OFF);
  },
};

export const PartlyDamaged: Story = {
  parameters: openedOn(() => holding(BAD_MAIL)),
  play: async (context) => {
    const { texts } = visitOf(context);
    await expect(screen.getByRole('alert')).toHaveTextContent(texts.t('app:save.sections.mail'));
  },
};

export const GoneOnWith: Story = {
  ...PartlyDamaged,
  play: async (context) => {
    const { texts, reopen } = visitOf(context);
    await userEvent.click(screen.getByRole('button', { name: texts.t('app:save.damaged.goOn') }));
    await expect(screen.getByTestId('game')).toBeInTheDocument();
    await expect(
      reopen()
        .game.save.backups()
        .map(({ text }) => text),
    ).toContain(BAD_MAIL);
  },
};

export const NoRoomForTheCopy: Story = {
  parameters: openedOn(() => full(holding(BAD_MAIL))),
  play: async (context) => {
    const { texts } = visitOf(context);
    await userEvent.click(screen.getByRole('button', { name: texts.t('app:save.damaged.goOn') }));
    await expect(screen.getByText(texts.t('app:save.damaged.noRoom'))).toBeInTheDocument();
  },
};

export const Newer: Story = {
  parameters: openedOn(() => holding(FROM_THE_FUTURE)),
  play: async (context) => {
    const { texts, storage } = visitOf(context);
    await expect(screen.getByRole('heading')).toHaveTextContent(texts.t('app:save.newer.title'));
    await expect(storage.read(SAVE_KEY)).toBe(FROM_THE_FUTURE);
  },
};

export const OpenInAnotherTab: Story = {
  beforeEach: given(({ reopen, game }) => {
    reopen(1);
    game.save.write();
  }),
  play: async (context) => {
    const { texts } = visitOf(context);
    await expect(screen.getByRole('heading')).toHaveTextContent(
      texts.t('app:save.elsewhere.title'),
    );
  },
};

export const StorageFull: Story = {
  parameters: openedOn(() => full(createMemoryStorage())),
  play: async (context) => {
    await expect(
      screen.getByText(visitOf(context).texts.t('app:save.writeFailed')),
    ).toBeInTheDocument();
    await expect(screen.getByTestId('game')).toBeInTheDocument();
  },
};

export const NoticeFolded: Story = {
  parameters: StorageFull.parameters,
  play: async (context) => {
    const { t } = visitOf(context).texts;
    const press = (name: string): Promise<void> =>
      userEvent.click(screen.getByRole('button', { name }));
    await press(t('ui:hideNotice'));
    await press(t('app:save.notSaved'));
    await expect(screen.getByRole('alert')).toHaveTextContent(t('app:save.writeFailed'));
    await press(t('ui:hideNotice'));
    await expect(screen.queryByRole('alert')).toBeNull();
  },
};

export const NoticeInAPopup: Story = {
  parameters: StorageFull.parameters,
  args: { children: <Popup title="1" /> },
  play: async (context) => {
    const { t } = visitOf(context).texts;
    const popup = within(await screen.findByRole('dialog'));
    await expect(await popup.findByRole('alert')).toHaveTextContent(t('app:save.writeFailed'));
    await expect(screen.getAllByText(t('app:save.writeFailed'))).toHaveLength(1);
    await userEvent.click(popup.getByRole('button', { name: t('ui:hideNotice') }));
    await expect(popup.queryByRole('alert')).toBeNull();
  },
};

export const InvalidState: Story = {
  beforeEach: given(({ game }) =>
    game.settings.dispatch({ type: 'change', to: { soundVolume: NaN } }),
  ),
  play: async (context) => {
    const { texts, reopen } = visitOf(context);
    await expect(screen.getByText(texts.t('app:save.invalidState'))).toBeInTheDocument();
    await expect(reopen().game.settings.store.getState().soundVolume).toBe(0.7);
  },
};
