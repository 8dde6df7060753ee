import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { dialog, given, visitOf } from '@/app/stories';
import type { Bundle } from '@/core/items';
import { DAY } from '@/core/time/units';
import type { Sandbox } from '@/game/sandbox';
import { Hud, sounds } from '@/ui';
import { MailButton } from './MailButton';
import { MailPopup } from './MailPopup';

const meta = {
  title: 'Mail/Popup and button',
  component: MailPopup,
  args: { onClose: fn() },
} satisfies Meta<typeof MailPopup>;

export default meta;

type Story = StoryObj<typeof meta>;

const seasonEnds =
  (coins: number, items: Bundle, kind = 'seasonEnded') =>
  ({ game }: Sandbox): unknown =>
    game.mail.dispatch({
      type: 'deliver',
      // A save from another release can hold a kind that this one's types don't allow.
      letter: { kind: kind as 'seasonEnded', figures: { season: 1, coins, depth: 214 }, items },
    });

const richSeason = seasonEnds(842, { gems: 28, key: 1, shovel: 2 });

function safeOpens({ game }: Sandbox): void {
  game.inventory.dispatch({ type: 'add', items: { safeGems: 8, safeGold: 400 } });
  game.inventory.dispatch({ type: 'openSafes' });
}

export const Empty: Story = {
  play: async (context) => {
    await expect(dialog()).toHaveTextContent(visitOf(context).texts.t('mail:empty'));
  },
};

export const SeasonEnded: Story = {
  beforeEach: given(richSeason),
  play: async (context) => {
    const { game, texts } = visitOf(context);
    await expect(dialog()).toHaveTextContent(texts.t('mail:seasonEnded.coins', { count: 842 }));
    await expect(game.mail.read().letters).toMatchObject([{ read: true, claimed: false }]);
  },
};

export const AfterTheClockWasCorrected: Story = {
  beforeEach: given(
    ({ wait }) => wait(40 * DAY),
    ({ wait }) => wait(-40 * DAY),
    richSeason,
  ),
  play: async (context) => {
    const { clock, texts } = visitOf(context);
    const month = new Intl.DateTimeFormat(texts.language, { month: 'short' }).format(clock.now());
    await expect(dialog()).toHaveTextContent(month.slice(0, 3));
  },
};

export const Claimed: Story = {
  beforeEach: given(richSeason),
  play: async (context) => {
    const { game, texts, heard } = visitOf(context);
    await context.userEvent.dblClick(screen.getByRole('button', { name: texts.t('mail:claim') }));
    await expect(game.inventory.read().counts).toEqual({ gems: 28, key: 1, shovel: 2 });
    await expect(dialog()).toHaveTextContent(texts.t('mail:claimed'));
    await expect(heard).toContain(sounds.reward);
  },
};

export const NothingAttached: Story = {
  beforeEach: given(seasonEnds(3, { gems: 0 })),
  play: async (context) => {
    const { texts } = visitOf(context);
    await expect(dialog()).not.toHaveTextContent(texts.t('mail:seasonEnded.coins', { count: 3 }));
    await expect(screen.queryByRole('button', { name: texts.t('mail:claim') })).toBeNull();
  },
};

export const TwoLetters: Story = {
  beforeEach: given(richSeason, safeOpens),
  play: async (context) => {
    const { game, texts } = visitOf(context);
    await expect(dialog()).toHaveTextContent(
      texts.t('mail:safeOpened.body', { interestPercent: 25 }),
    );
    await expect(game.mail.read().letters).toMatchObject([{ read: false }, { read: true }]);
  },
};

export const AllClaimed: Story = {
  beforeEach: given(richSeason, safeOpens),
  play: async (context) => {
    const { game, texts } = visitOf(context);
    await context.userEvent.click(screen.getByRole('button', { name: texts.t('mail:claimAll') }));
    await expect(game.inventory.read().counts).toMatchObject({ gems: 38, gold: 500 });
    await context.userEvent.click(
      screen.getByText(texts.t('mail:seasonEnded.subject', { season: 1 })),
    );
    await expect(dialog()).toHaveTextContent(texts.t('mail:seasonEnded.sender'));
    await expect(dialog()).not.toHaveTextContent(texts.t('mail:claim'));
  },
};

const strangeParcel = { gems: 5, flyingCarpet: 1 };

export const FromAnotherRelease: Story = {
  beforeEach: given(seasonEnds(0, strangeParcel, 'tournament')),
  play: async (context) => {
    const { game, texts } = visitOf(context);
    await expect(dialog()).toHaveTextContent(texts.t('mail:unknown.body'));
    await expect(dialog()).toHaveTextContent(texts.t('mail:strangeItems'));
    await context.userEvent.click(screen.getByRole('button', { name: texts.t('mail:claim') }));
    await expect(game.inventory.read().counts).toEqual(strangeParcel);
  },
};

export const QuietButton: Story = {
  render: () => <Hud topEnd={<MailButton />} />,
  beforeEach: given(richSeason, ({ game }) => game.mail.dispatch({ type: 'claimAll' })),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('button')).not.toHaveAccessibleDescription(/\S/);
  },
};

export const ButtonWithABadge: Story = {
  render: QuietButton.render,
  beforeEach: given(richSeason, safeOpens, ({ game }) =>
    game.mail.dispatch({ type: 'read', id: 1 }),
  ),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('button')).toHaveAccessibleDescription(/^\s*2\s*$/);
  },
};

export const ButtonPressed: Story = {
  render: QuietButton.render,
  play: async (context) => {
    const name = visitOf(context).texts.t('mail:title');
    await context.userEvent.click(context.canvas.getByRole('button', { name }));
    await expect(
      await screen.findByRole('dialog', { name }, { timeout: 20_000 }),
    ).toBeInTheDocument();
  },
};
