import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { expect, fn, screen, waitFor, within } from 'storybook/test';
import { visitOf } from '@/app/stories';
import { Button, EmptyNote, Facts, Popup, sounds, Tabs } from '..';
import { onMeadow } from '../stories/backdrops';
import { ShopList } from '../stories/ShopList';
import { words } from '../stories/words';

function Opener(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{words().mail}</Button>
      {open && (
        <Popup title={words().mail} onClose={() => setOpen(false)}>
          {words().noLetters}
        </Popup>
      )}
    </>
  );
}

function Chain(): ReactNode {
  const [shown, show] = useState<'mail' | 'chest'>();
  return (
    <>
      <Button onClick={() => show('mail')}>{words().mail}</Button>
      {shown && (
        <Popup key={shown} title={words()[shown]} onClose={() => show(undefined)}>
          <Button onClick={() => show('chest')}>{words().collect}</Button>
        </Popup>
      )}
    </>
  );
}

const meta = {
  title: 'Design system/Popup',
  decorators: [onMeadow],
  args: { onClose: fn() },
} satisfies Meta;

export default meta;

type Story = StoryObj<{ readonly onClose: () => void }>;

export const Plain: Story = {
  render: ({ onClose }) => (
    <Popup
      title={words().welcome}
      onClose={onClose}
      footer={<Button variant="primary">{words().collect}</Button>}
    >
      <p>{words().tale}</p>
      <Facts
        rows={[
          { label: words().level, value: 3, next: 4 },
          { label: words().coins, value: 340 },
        ]}
      />
    </Popup>
  ),
  play: async (context) => {
    const { heard, texts } = visitOf(context);
    await context.userEvent.click(screen.getByRole('button', { name: texts.t('ui:close') }));
    await expect(context.args.onClose).toHaveBeenCalledOnce();
    await expect(heard).toEqual([sounds.open, sounds.close]);
  },
};

export const LongText: Story = {
  render: ({ onClose }) => (
    <Popup
      title={words().longTitle}
      onClose={onClose}
      footer={
        <>
          <Button>{words().retreat}</Button>
          <Button variant="primary">{words().march}</Button>
        </>
      }
    >
      {Array.from({ length: 14 }, (_, index) => (
        <p key={index}>{words().tale}</p>
      ))}
    </Popup>
  ),
};

export const WideWithTabs: Story = {
  render: ({ onClose }) => (
    <Popup title={words().shop} size="wide" tall onClose={onClose}>
      <Tabs
        label={words().shop}
        tabs={[
          {
            id: 'shop',
            label: words().shop,
            content: <ShopList />,
          },
          {
            id: 'mail',
            label: words().mail,
            badge: 2,
            content: <EmptyNote>{words().noLetters}</EmptyNote>,
          },
          { id: 'gems', label: words().gems, content: words().tale },
        ]}
      />
    </Popup>
  ),
};

export const TabOpensAtItsTop: Story = {
  render: ({ onClose }) => (
    <Popup title={words().shop} tall onClose={onClose}>
      <Tabs
        label={words().shop}
        tabs={(['shop', 'mail'] as const).map((id) => ({
          id,
          label: words()[id],
          content: words().tale.repeat(40),
        }))}
      />
    </Popup>
  ),
  play: async ({ userEvent }) => {
    const body = screen.getByRole('tablist').closest('[data-popup-body]');
    body?.scrollTo({ top: 200 });
    await expect(body?.scrollTop).toBe(200);
    await userEvent.click(screen.getByRole('tab', { name: words().mail }));
    await expect(body?.scrollTop).toBe(0);
  },
};

export const Undismissable: Story = {
  render: () => (
    <Popup
      title={words().chest}
      size="small"
      footer={<Button variant="gold">{words().collect}</Button>}
    >
      {words().chestNote}
    </Popup>
  ),
  play: async (context) => {
    await context.userEvent.keyboard('{Escape}');
    await expect(within(screen.getByRole('dialog')).getAllByRole('button')).toHaveLength(1);
    await expect(visitOf(context).heard).toEqual([sounds.open]);
  },
};

export const GivesFocusBack: Story = {
  render: () => <Opener />,
  play: async ({ userEvent }) => {
    const opener = screen.getByRole('button');
    await userEvent.click(opener);
    await expect(await screen.findByRole('dialog')).toHaveFocus();
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(opener).toHaveFocus());
  },
};

export const ShiftTabStartsFromTheEnd: Story = {
  render: Plain.render,
  play: async (context) => {
    const close = visitOf(context).texts.t('ui:close');
    await context.userEvent.tab({ shift: true });
    await expect(screen.getByRole('button', { name: close })).toHaveFocus();
    await context.userEvent.tab({ shift: true });
    await expect(screen.getByRole('button', { name: words().collect })).toHaveFocus();
  },
};

export const ChainGivesFocusBack: Story = {
  render: () => <Chain />,
  play: async ({ userEvent }) => {
    const opener = screen.getByRole('button');
    await userEvent.click(opener);
    await userEvent.click(await screen.findByRole('button', { name: words().collect }));
    await screen.findByRole('dialog', { name: words().chest });
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(opener).toHaveFocus());
  },
};
