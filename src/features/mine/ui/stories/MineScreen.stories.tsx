import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from 'storybook/test';
import { Mine } from '@/app/screens/Mine';
import { given } from '@/app/stories';
import { HOUR, MINUTE, SECOND } from '@/core/time/units';
import {
  digUntilDropLies,
  endSeason,
  enterMine,
  finishArena,
  planToLastRow,
  play,
  seasonOf,
  startDigging,
  upgradeTo,
} from '@/game/scenarios/mine';
import { sounds } from '@/ui';
import { SEASON } from '../../content/balance';
import { dropsOf } from '../../rules/queries/drops';
import { mineSounds } from '../sounds';
import { minerOf } from './miner';

export default { title: 'Mine/Screen', component: Mine } satisfies Meta<typeof Mine>;

type Story = StoryObj<typeof Mine>;

const look = given((sandbox) => play(sandbox, { type: 'look' }));

export const FirstEntry: Story = {
  play: async (context) => {
    const player = minerOf(context);
    await screen.findByText(player.t('mine:tutorial.dig'));
    await expect(seasonOf(player).endsAt).toBe(player.clock.now() + SEASON.duration);
  },
};

export const DropCollected: Story = {
  beforeEach: [given(digUntilDropLies), look],
  play: async (context) => {
    const player = minerOf(context);
    const [drop] = dropsOf(seasonOf(player).arena);
    if (drop) await player.pressCell(drop.cell);
    await expect(dropsOf(seasonOf(player).arena)).toEqual([]);
    await expect(player.heard).toEqual([
      drop?.reward === 'coins' ? sounds.coin : mineSounds.pickUp,
    ]);
  },
};

export const ManyDropsCollected: Story = {
  beforeEach: [given(digUntilDropLies, digUntilDropLies, digUntilDropLies), look],
  play: async (context) => {
    const player = minerOf(context);
    await player.press(player.t('mine:hud.collectAll'));
    await expect(dropsOf(seasonOf(player).arena)).toEqual([]);
    await expect(screen.getByLabelText(player.t('mine:hud.findWorker'))).toHaveFocus();
  },
};

export const CursorGoesWithTheCamera: Story = {
  beforeEach: given(enterMine),
  play: async (context) => {
    const { t, press } = minerOf(context);
    const cursor = (): Element | null =>
      screen.getByLabelText(t('mine:cells.grid')).querySelector('[tabindex="0"]');
    await userEvent.click(screen.getByRole('button', { name: new RegExp(t('mine:hud.depth')) }));
    await press(t('mine:arenas.showLastRow'));
    await expect(cursor()).toHaveAccessibleName(/ 30, /);
    await press(t('mine:hud.findWorker'));
    await expect(cursor()).toHaveAccessibleName(new RegExp(t('mine:crew.first')));
  },
};

export const OutcomesSpoken: Story = {
  beforeEach: given(enterMine),
  play: async (context) => {
    const player = minerOf(context);
    const name = player.t('mine:crew.first');
    upgradeTo(player, 2);
    await screen.findByText(player.t('mine:news.upgraded', { name, level: 2 }));
    planToLastRow(player);
    await screen.findByText(player.t('mine:news.planMade'));
  },
};

export const ObstacleTapped: Story = {
  beforeEach: given(enterMine),
  play: async (context) => {
    const { t, pressCell, heard } = minerOf(context);
    await pressCell({ x: 2, y: 0 });
    await screen.findAllByText(t('mine:news.obstacle', { name: t('mine:objects.lantern') }));
    await expect(heard).toEqual([mineSounds.knock]);
  },
};

export const JobWatchedToItsEnd: Story = {
  beforeEach: given(startDigging),
  play: async (context) => {
    const player = minerOf(context);
    player.wait(seasonOf(player).arena.jobs[0]?.duration ?? 0);
    await screen.findByText(player.t('mine:tutorial.collect'));
    await expect(player.heard).toContain(mineSounds.crumble);
    await expect(screen.queryByRole('dialog')).toBeNull();
  },
};

export const StalledForAMoment: Story = {
  beforeEach: given(startDigging),
  play: async (context) => {
    const player = minerOf(context);
    player.wait((seasonOf(player).arena.jobs[0]?.duration ?? 0) + 5 * SECOND);
    await screen.findByText(player.t('mine:tutorial.collect'));
    await expect(screen.queryByRole('dialog')).toBeNull();
  },
};

export const BackFromAnotherScreen: Story = {
  beforeEach: given(startDigging, ({ wait }) => wait(MINUTE)),
  play: async (context) => {
    const { t, game } = minerOf(context);
    await screen.findByText(t('mine:tutorial.collect'));
    await expect(screen.queryByRole('dialog')).toBeNull();
    await expect(game.mine.store.getState().sinceLook.dug).toEqual({});
  },
};

export const AsleepWhileOpen: Story = {
  beforeEach: given(startDigging),
  play: async (context) => {
    const { t, wait, heard } = minerOf(context);
    wait(3 * HOUR);
    await expect(
      await screen.findByRole('dialog', { name: t('mine:away.title') }),
    ).toHaveTextContent(`3 ${t('units.hour')}${t('mine:away.jobs')}`);
    await expect(heard).not.toContain(mineSounds.crumble);
  },
};

export const AsleepAfterWatching: Story = {
  beforeEach: given(enterMine),
  play: async (context) => {
    const player = minerOf(context);
    const { t, wait } = player;
    for (let minute = 0; minute < 20; minute++) wait(MINUTE);
    startDigging(player);
    wait(30 * MINUTE);
    await expect(
      await screen.findByRole('dialog', { name: t('mine:away.title') }),
    ).toHaveTextContent(`30 ${t('units.minute')}`);
  },
};

/** One popup tells of both the jobs and the arena that they completed. */
export const BackToACompletedArena: Story = {
  beforeEach: given(
    (sandbox) => upgradeTo(sandbox, 8),
    planToLastRow,
    ({ wait }) => wait(14 * HOUR),
  ),
  play: async (context) => {
    const { t } = minerOf(context);
    const popup = await screen.findByRole('dialog', { name: t('mine:arenas.complete') });
    await expect(popup).toHaveTextContent(`14 ${t('units.hour')}${t('mine:away.jobs')}`);
  },
};

const answering = (answer: 'stay' | 'moveOn'): Story => ({
  ...BackToACompletedArena,
  play: async (context) => {
    const { t, press } = minerOf(context);
    await press(t(`mine:arenas.${answer}`));
    await expect(screen.queryByRole('dialog')).toBeNull();
  },
});

export const BackAndStaying = answering('stay');

export const BackAndMovingOn = answering('moveOn');

export const StayingOn: Story = {
  beforeEach: [given(finishArena), look],
  play: async (context) => {
    const { t, press } = minerOf(context);
    await press(t('mine:arenas.stay'));
    await expect(screen.queryByRole('dialog')).toBeNull();
    await expect(screen.getByRole('button', { name: t('mine:arenas.moveOn') })).toBeInTheDocument();
  },
};

export const CompletedUnderItsOpenPopup: Story = {
  beforeEach: [given(enterMine), look],
  play: async (context) => {
    const player = minerOf(context);
    await userEvent.click(
      screen.getByRole('button', { name: new RegExp(player.t('mine:hud.depth')) }),
    );
    finishArena(player);
    play(player, { type: 'look' });
    await userEvent.click(
      await screen.findByRole('button', { name: player.t('mine:arenas.stay') }),
    );
    await expect(screen.queryByRole('dialog')).toBeNull();
  },
};

export const MovedOn: Story = {
  beforeEach: [given(finishArena), look],
  play: async (context) => {
    const player = minerOf(context);
    await player.press(player.t('mine:arenas.moveOn'));
    await expect(seasonOf(player).arena.number).toBe(2);
    await expect(screen.getByRole('heading', { level: 1 })).toHaveFocus();
    await expect(screen.queryByRole('dialog')).toBeNull();
  },
};

export const SeasonOver: Story = {
  beforeEach: [given(digUntilDropLies, ({ game }) => game.mine.earnCoins(1234), endSeason), look],
  play: async (context) => {
    const { t, game } = minerOf(context);
    await screen.findByText(t('mine:season.over', { number: 1 }));
    await expect(game.mine.store.getState().season).toBeNull();
  },
};

export const NextSeason: Story = {
  ...SeasonOver,
  play: async (context) => {
    const player = minerOf(context);
    await player.press(player.t('mine:season.next'));
    await expect(seasonOf(player).number).toBe(2);
  },
};
