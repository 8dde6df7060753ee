import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from 'storybook/test';
import { visitOf } from '@/app/stories';
import { foothill } from '../content/arenas/foothill';
import { generateArena } from '../rules/map/generate';
import { parseMap } from '../rules/map/text';
import { ArenaEditor } from './ArenaEditor';

const meta = {
  title: 'Mine/Arena editor',
  component: ArenaEditor,
  args: { map: foothill },
} satisfies Meta<typeof ArenaEditor>;

export default meta;

type Story = StoryObj<typeof meta>;

const mapText = (): string => screen.getByRole<HTMLTextAreaElement>('textbox').value;

/** Paste any arena into the `map` control to edit it. */
export const Designed: Story = {
  play: async () => {
    await expect(parseMap({ ...foothill, text: mapText() })).toEqual(parseMap(foothill));
  },
};

export const Generated: Story = { args: { map: generateArena('editor', 7) } };

export const WithAFault: Story = {
  play: async (context) => {
    const { texts } = visitOf(context);
    await userEvent.click(screen.getByLabelText(texts.t('mine:objects.coinVein')));
    await userEvent.click(screen.getByLabelText(texts.t('editor:cell', { column: 1, row: 12 })));
    await expect(mapText().split('\n')[11]).toMatch(/^\$1 /);
    await expect(screen.getByText(texts.t('editor:errors.notOneVein'))).toBeInTheDocument();
  },
};
