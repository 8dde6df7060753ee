import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor, within } from 'storybook/test';
import { World } from '@/app/screens/World';
import { dialog, fact, given } from '@/app/stories';
import { headcount } from '@/core/troops';
import {
  campBeaten,
  gathering,
  nearest,
  onTheMarch,
  raidAnnounced,
  send,
  twoArmiesAtOneCamp,
  waitForMarch,
} from '@/game/scenarios/realm';
import { CAMP_BROKEN_FOR } from '../../content/camps';
import { seasoned, voivodeOf } from './voivode';

export default { title: 'World/Map', component: World } satisfies Meta<typeof World>;

type Story = StoryObj<typeof World>;

const labelOf = (id: string): Element | null =>
  document.querySelector(`[data-label="${id}"] > [data-tone]`);

/** Only the labels in view are on the page, and focus brings a place into view. */
async function lookAt(hotspot: HTMLElement, id: string): Promise<void> {
  hotspot.focus();
  await waitFor(() => expect(labelOf(id)).not.toBeNull());
}

export const Tutorial: Story = {
  play: async (context) => {
    const player = voivodeOf(context);
    const { t, visit, press, game } = player;
    await screen.findByText(t('world:tutorial.pick'));
    await visit(nearest(player, 'camp').id);
    await press(t('world:attack.send'));
    await screen.findByText(t('world:tutorial.marching'));
    waitForMarch(player, game.world.marches()[0]?.id ?? 0);
    await screen.findByRole('dialog');
    await press(t('world:returned.close'));
    await screen.findByText(t('world:tutorial.onward'));
    await press(t('world:tutorial.finish'));
    await expect(player.reopen().game.world.store.getState().isTutorialDone).toBe(true);
  },
};

export const TutorialAfterADefeat: Story = {
  beforeEach: given((sandbox) =>
    waitForMarch(sandbox, send(sandbox, nearest(sandbox, 'camp', 3).id, 15), 'back'),
  ),
  play: async (context) => {
    await expect(
      await screen.findByText(voivodeOf(context).t('world:tutorial.emptyHanded')),
    ).toBeVisible();
  },
};

export const Labels: Story = {
  beforeEach: given(seasoned),
  play: async (context) => {
    const player = voivodeOf(context);
    const { t, hotspot } = player;
    const [camp, town] = [nearest(player, 'camp', 3), nearest(player, 'town')];
    await expect(await hotspot(camp.id)).toHaveAccessibleName(
      `${t('world:camps.level3')}, ${t('realm:soldiers', { count: headcount(camp.garrison) })}, ${t('world:map.level', { level: 3 })}`,
    );
    await lookAt(await hotspot(camp.id), camp.id);
    await expect(labelOf(camp.id)).toHaveAttribute('data-tone', 'plum');
    await expect(labelOf(camp.id)).toHaveTextContent(
      `${t('world:camps.level3')}${t('realm:shortLevel', { level: 3 })}${headcount(camp.garrison)}`,
    );
    await lookAt(await hotspot(town.id), town.id);
    await expect(labelOf(town.id)).toHaveTextContent(t('world:map.computer'));
  },
};

export const BrokenCamp: Story = {
  beforeEach: given(seasoned, campBeaten),
  play: async (context) => {
    const { hotspot, game, wait } = voivodeOf(context);
    const id = game.world.marches()[0]?.target.id ?? '';
    await lookAt(await hotspot(id), id);
    await expect(labelOf(id)).toHaveAttribute('data-tone', 'grey');
    await expect(labelOf(id)?.querySelector('[role=timer]')).toHaveTextContent('30');
    wait(CAMP_BROKEN_FOR);
    await waitFor(() => expect(labelOf(id)).toHaveAttribute('data-tone', 'plum'));
  },
};

export const Keyboard: Story = {
  beforeEach: given(seasoned),
  play: async (context) => {
    const player = voivodeOf(context);
    const start = nearest(player, 'camp');
    await player.focusOn(start.id);
    await userEvent.keyboard('{ArrowUp}');
    const reached = player.game.world
      .targets()
      .find(({ id }) => document.activeElement?.id.endsWith(id));
    await expect(reached?.y).toBeLessThan(start.y);
    await expect(document.activeElement).toHaveAttribute('tabindex', '0');
  },
};

export const Places: Story = {
  play: async (context) => {
    const { t, press } = voivodeOf(context);
    await press(t('world:targets.short'));
    await press(t('world:names.castle'));
    await expect(dialog()).toHaveAccessibleName(t('world:names.castle'));
  },
};

export const FocusAfterAPlaceFromTheList: Story = {
  play: async (context) => {
    const { t, press } = voivodeOf(context);
    const list = await screen.findByRole('button', { name: t('world:targets.short') });
    await userEvent.click(list);
    await press(t('world:names.castle'));
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(list).toHaveFocus());
  },
};

export const FocusAfterSeveralReturns: Story = {
  beforeEach: given(seasoned),
  play: async (context) => {
    const player = voivodeOf(context);
    const { t, press } = player;
    const help = await screen.findByRole('button', { name: t('world:help.short') });
    help.focus();
    twoArmiesAtOneCamp(player);
    await press(t('world:returned.next'));
    await press(t('world:returned.close'));
    await waitFor(() => expect(help).toHaveFocus());
  },
};

export const PlunderedNeighbour: Story = {
  beforeEach: given(seasoned, raidAnnounced),
  play: async (context) => {
    const { t, press } = voivodeOf(context);
    await press(t('world:targets.short'));
    await press(t('world:targets.towns'), { role: 'tab' });
    await expect(dialog()).toHaveTextContent(t('world:map.computer'));
    await expect(dialog()).not.toHaveTextContent(t('realm:nothing'));
  },
};

export const NoMarches: Story = {
  play: async (context) => {
    const { t, press } = voivodeOf(context);
    await press(t('world:marches.title'));
    await expect(dialog()).toHaveTextContent(t('world:marches.empty'));
  },
};

export const MenuIsNamedAsItReads: Story = {
  beforeEach: given(seasoned),
  play: async (context) => {
    const { t } = voivodeOf(context);
    for (const window of ['targets', 'marches', 'reports', 'circle', 'help'] as const) {
      const name = t(`world:${window}.short`);
      await expect(await screen.findByRole('button', { name })).toHaveTextContent(name);
    }
  },
};

export const Recalled: Story = {
  beforeEach: given(seasoned, onTheMarch),
  play: async (context) => {
    const { t, press } = voivodeOf(context);
    await press(t('world:marches.title'));
    await expect(dialog()).toHaveTextContent(t('world:marches.out'));
    await expect(fact(t('world:marches.today'))).toHaveTextContent('1');
    await press(t('world:marches.recall'));
    await expect(within(dialog()).getByLabelText(t('world:marches.back'))).toHaveAttribute(
      'aria-valuetext',
      expect.stringMatching(/^30\s/),
    );
  },
};

export const Gathering: Story = {
  beforeEach: given(seasoned, gathering),
  play: async (context) => {
    const { t, press, game } = voivodeOf(context);
    const amount = game.world.marches()[0]?.gathered ?? 0;
    await press(t('world:marches.title'));
    await expect(amount).toBeGreaterThan(0);
    await expect(dialog()).toHaveTextContent(t('world:marches.gathered', { amount }));
  },
};

export const HowToPlay: Story = {
  play: async (context) => {
    const { t, press } = voivodeOf(context);
    await press(t('world:help.short'));
    await expect(dialog()).toHaveTextContent(t('world:help.types'));
  },
};
