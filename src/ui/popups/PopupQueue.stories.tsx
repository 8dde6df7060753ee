import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { expect, screen } from 'storybook/test';
import { Button, Popup, Queued, usePopupHold } from '..';
import { onMeadow } from '../stories/backdrops';
import { words } from '../stories/words';

function Raised({ title }: { readonly title: string }): ReactNode {
  const [open, setOpen] = useState(true);
  return (
    open && (
      <Queued>
        <Popup title={title} onClose={() => setOpen(false)}>
          {words().tale}
        </Popup>
      </Queued>
    )
  );
}

function Digging(): ReactNode {
  const [phase, setPhase] = useState<'busy' | 'result' | 'done'>('busy');
  usePopupHold(phase === 'busy');
  return (
    <>
      <Button onClick={() => setPhase('result')}>{words().collect}</Button>
      {phase === 'result' && <Popup title={words().vein} onClose={() => setPhase('done')} />}
    </>
  );
}

const openTitles = (): string[] =>
  screen.queryAllByRole('heading', { level: 2, hidden: true }).map((title) => title.textContent);

const meta = { title: 'Design system/PopupQueue', decorators: [onMeadow] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const OneAtATime: Story = {
  render: () => (
    <>
      <Raised title={words().welcome} />
      <Raised title={words().chest} />
    </>
  ),
  play: async ({ userEvent }) => {
    await expect(openTitles()).toEqual([words().welcome]);
    await userEvent.keyboard('{Escape}');
    await expect(openTitles()).toEqual([words().chest]);
    await userEvent.keyboard('{Escape}');
    await expect(openTitles()).toEqual([]);
  },
};

export const HeldByAnActionThenByItsResult: Story = {
  render: () => (
    <>
      <Raised title={words().welcome} />
      <Digging />
    </>
  ),
  play: async ({ userEvent }) => {
    await expect(openTitles()).toEqual([]);
    await userEvent.click(screen.getByRole('button', { name: words().collect }));
    await expect(openTitles()).toEqual([words().vein]);
    await userEvent.keyboard('{Escape}');
    await expect(openTitles()).toEqual([words().welcome]);
  },
};
