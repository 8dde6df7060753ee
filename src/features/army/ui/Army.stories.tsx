import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import { dialog, given, playerOf } from '@/app/stories';
import { headcount, troopsOf } from '@/core/troops';
import { STRENGTH } from '@/features/battle/content/balance';
import { mixedArmy, onTheMarch, startTraining, waitUntil } from '@/game/scenarios/realm';
import { realmSounds } from '@/ui/realm';
import { ArmyEntrance } from './ArmyEntrance';

const meta = {
  title: 'Town/Army',
  component: ArmyEntrance,
  args: { look: 'button', strengths: STRENGTH, onGoBuild: fn() },
} satisfies Meta<typeof ArmyEntrance>;

export default meta;

type Story = StoryObj<typeof meta>;

async function openArmy(
  context: Parameters<typeof playerOf>[0],
  tab: 'roster' | 'recruit',
): Promise<ReturnType<typeof playerOf>> {
  const player = playerOf(context);
  await player.press(player.t('army:title'));
  await player.press(player.t(`army:tabs.${tab}`), { role: 'tab' });
  return player;
}

export const Bar: Story = {
  args: { look: 'bar' },
  beforeEach: given(onTheMarch, ({ game }) =>
    game.army.dispatch({ type: 'setGarrison', soldiers: 2 }),
  ),
  play: async (context) => {
    const { t, find } = playerOf(context);
    await expect(await find(t('army:posts.free'))).toHaveTextContent(
      `${t('army:posts.free')} 3 ${t('army:posts.garrison')} 2 ${t('army:posts.marching')} 20`,
    );
  },
};

export const Garrison: Story = {
  play: async (context) => {
    const { t, press, slide, game } = await openArmy(context, 'roster');
    await slide(t('army:garrison.count'), '{PageUp}');
    await press(t('army:garrison.confirm'));
    await expect(headcount(game.army.roster().garrison)).toBe(10);
    const free = within(dialog()).getByRole('row', { name: new RegExp(t('army:posts.free')) });
    const counts = within(free)
      .getAllByRole('cell')
      .map((cell) => cell.textContent);
    await expect(counts).toEqual(['15', '0', '0', '0']);
  },
};

export const GarrisonByType: Story = {
  beforeEach: given(mixedArmy),
  play: async (context) => {
    const { t, press, slide, game } = await openArmy(context, 'roster');
    await press(t('realm:picker.byType'), { role: 'switch' });
    const sliders = within(dialog()).getByRole('group', { name: t('army:garrison.count') });
    await expect(within(sliders).getAllByRole('slider')).toHaveLength(4);
    await expect(t('army:garrison.confirm')).toContain(t('army:garrison.count').toLowerCase());
    await slide(t('realm:troops.archers'), '{End}');
    await press(t('realm:picker.more', { label: t('realm:troops.siege') }));
    await press(t('army:garrison.confirm'));
    await expect(game.army.roster().garrison).toEqual(troopsOf({ archers: 20, siege: 1 }));
  },
};

export const Dismissing: Story = {
  play: async (context) => {
    const { t, press, slide, find, game } = await openArmy(context, 'roster');
    await press(t('army:dismiss.title'));
    await expect(await find(t('army:dismiss.confirm'))).toHaveAccessibleDescription(
      t('realm:refusals.nobodyChosen'),
    );
    await slide(t('army:dismiss.count'), '{End}');
    await press(t('army:dismiss.confirm'));
    await expect(game.town.people().soldiers).toBe(0);
  },
};

export const Recruiting: Story = {
  play: async (context) => {
    const player = await openArmy(context, 'recruit');
    const { t, press, slide, game, heard } = player;
    const { most } = game.army.offer('infantry');
    await slide(t('army:recruit.count'), '{End}');
    await press(t('army:recruit.confirm'));
    await expect(heard).toContain(realmSounds.drums);
    await expect(dialog()).toHaveTextContent(t('army:recruit.inTraining', { amount: most }));
    waitUntil(player, game.army.offer('infantry').training?.squadReadyAt ?? 0);
    const news = t('army:news.trained', { troop: t('realm:troops.infantry'), amount: 10 });
    await expect(await screen.findByText(news)).toBeVisible();
  },
};

export const TrainingCancelled: Story = {
  beforeEach: given(startTraining),
  play: async (context) => {
    const { t, press, game } = await openArmy(context, 'recruit');
    await press(t('army:recruit.cancel'));
    await expect(headcount(game.army.roster().recruits)).toBe(0);
  },
};

export const NoMetal: Story = {
  beforeEach: given(({ game: { town } }) => town.pay({ metal: town.amount('metal') })),
  play: async (context) => {
    const { t, find } = await openArmy(context, 'recruit');
    await expect(await find(t('army:recruit.confirm'))).toHaveAccessibleDescription(
      t('realm:refusals.missing', { what: t('realm:amounts.metal', { amount: 5 }) }),
    );
  },
};

export const NoStable: Story = {
  play: async (context) => {
    const { t, press } = await openArmy(context, 'recruit');
    await press(t('realm:troops.cavalry'));
    await expect(await screen.findByText(t('army:nowhereToTrain.cavalry'))).toBeInTheDocument();
  },
};

export const LedToTheStable: Story = {
  play: async (context) => {
    const { t, press } = await openArmy(context, 'recruit');
    await press(t('realm:troops.cavalry'));
    await press(t('army:recruit.goBuild'));
    await expect(context.args.onGoBuild).toHaveBeenCalledWith('cavalry');
    await expect(screen.queryByRole('dialog')).toBeNull();
  },
};
