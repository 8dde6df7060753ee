import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, within } from 'storybook/test';
import { printCode } from '@/core/save/code';
import { SAVE_KEY } from '@/core/save/saveFile';
import { createMemoryStorage } from '@/core/save/storage';
import { HOUR } from '@/core/time/units';
import { createSandbox, type Sandbox } from '@/game/sandbox';
import { readSave } from '@/game/saves/readSave';
import { pastTheLesson } from '@/game/scenarios/fishing';
import { given, visitOf } from '../stories';
import { SettingsPopup } from './SettingsPopup';

const meta = {
  title: 'App/Save settings',
  component: SettingsPopup,
  args: { onClose: fn() },
} satisfies Meta<typeof SettingsPopup>;

export default meta;

type Story = StoryObj<typeof meta>;

const press = async (name: string, role = 'button'): Promise<void> =>
  userEvent.click(await screen.findByRole(role, { name }, { timeout: 30_000 }));

const kindsOfFish = ({ game }: Sandbox): string[] => Object.keys(game.fishing.read().diary);

function anAnglersSave(): string {
  const angler = createSandbox({ seed: 'angler' });
  pastTheLesson(angler);
  return angler.game.save.print();
}

async function importPasted(context: Parameters<typeof visitOf>[0], text: string): Promise<void> {
  const { t } = visitOf(context).texts;
  await press(t('app:settings.tabs.save'), 'tab');
  await press(t('save:import.paste'), 'textbox');
  await userEvent.paste(text);
  await press(t('save:import.load'));
}

export const ExportedAsACode: Story = {
  play: async (context) => {
    const { texts, game } = visitOf(context);
    await press(texts.t('app:settings.tabs.save'), 'tab');
    await press(texts.t('save:export.copy'));
    const { value } = screen.getByLabelText<HTMLTextAreaElement>(texts.t('save:export.code'));
    await expect(readSave(value)).toMatchObject({ value: { text: game.save.print() } });
  },
};

export const Imported: Story = {
  play: async (context) => {
    const { texts, reopen } = visitOf(context);
    await importPasted(context, `Try mine: "${printCode(anAnglersSave())}"`);
    const row = screen.getByRole('row', { name: new RegExp(texts.t('save:compare.fishKinds')) });
    const cells = within(row).getAllByRole('cell');
    await expect(cells.map(({ textContent }) => textContent)).toEqual(['0', '1']);
    await press(texts.t('save:replace.confirm'));
    await expect(reopen().game.seed).toBe('angler');
  },
};

export const ImportRefused: Story = {
  play: async (context) => {
    const { texts, storage } = visitOf(context);
    const before = storage.read(SAVE_KEY);
    await importPasted(context, anAnglersSave().slice(0, 500));
    await expect(screen.getByRole('alert')).toHaveTextContent(texts.t('save:refusals.cutOff'));
    await expect(storage.read(SAVE_KEY)).toBe(before);
  },
};

function withNoRoomForBackups(): Sandbox {
  const { read, write } = createMemoryStorage();
  function writeOnlyTheSave(key: string, text: string): void {
    if (key !== SAVE_KEY) throw new DOMException('The storage is full', 'QuotaExceededError');
    write(key, text);
  }
  return createSandbox({ storage: { read, write: writeOnlyTheSave } });
}

export const NoRoomToImport: Story = {
  parameters: { sandbox: withNoRoomForBackups },
  play: async (context) => {
    const { texts, reopen } = visitOf(context);
    await importPasted(context, anAnglersSave());
    await press(texts.t('save:replace.confirm'));
    await expect(screen.getByRole('alert')).toHaveTextContent(texts.t('save:refusals.noRoom'));
    await expect(reopen().game.seed).toBe('sandbox');
  },
};

export const BackupRestored: Story = {
  beforeEach: given(({ wait }) => wait(HOUR), pastTheLesson),
  play: async (context) => {
    const { texts, reopen } = visitOf(context);
    await press(texts.t('app:settings.tabs.backups'), 'tab');
    const name = texts.t('save:backups.restore');
    const buttons = await screen.findAllByRole('button', { name }, { timeout: 30_000 });
    await userEvent.click(buttons.at(-1) ?? document.body);
    await press(texts.t('save:replace.confirm'));
    await expect(kindsOfFish(reopen())).toEqual([]);
  },
};

export const FishingReset: Story = {
  beforeEach: given(pastTheLesson),
  play: async (context) => {
    const { texts, reopen, game } = visitOf(context);
    const before = game.save.print();
    await press(texts.t('app:settings.tabs.save'), 'tab');
    await press(texts.t('save:reset.parts.fishing'));
    await press(texts.t('save:reset.title'));
    await expect(game.save.backups()[0]).toMatchObject({ reason: 'reset', text: before });
    await expect(kindsOfFish(reopen())).toEqual([]);
  },
};
