import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, screen, userEvent, waitFor } from 'storybook/test';
import { Cards } from '@/app/screens/Cards';
import { given, playerOf } from '@/app/stories';
import { keysOf } from '@/core/collections';
import {
  fightOf,
  loseFight,
  play,
  reachCrowd,
  reachRoom,
  runOf,
  startFirstFight,
} from '@/game/scenarios/cards';
import { knownEnemy } from '../../content/enemies/catalog';
import { fighterAt } from '../../rules/fight/state';
import { foresee } from '../../rules/queries/foresight';
import { fight } from '../../text/en/fight';
import { cardSounds } from '../sounds';
import { elementAt, enemyAt, litParts, shows, slotAt, slotOf, waitForBothKinds } from './table';

export default { title: 'Cards/Fight', component: Cards } satisfies Meta<typeof Cards>;

type Story = StoryObj<typeof Cards>;

const firstFight = given(startFirstFight, waitForBothKinds);

export const Tutorial: Story = {
  beforeEach: firstFight,
  play: async (context) => {
    const player = playerOf(context);
    const { t, heard, press } = player;
    await screen.findByText(t('cards:lessons.play'));
    await expect(litParts()).toHaveLength(fightOf(player).hand.filter(Boolean).length);
    const { second } = fightOf(player);
    await userEvent.click(slotAt(slotOf(player, 'unaimed')));
    await expect(fightOf(player).second).toBeGreaterThan(second);
    await expect(heard).toContain(cardSounds.play);
    await screen.findByText(t('cards:lessons.timeline'));
    await press(t('ui:skip'));
    await expect(shows(t('cards:lessons.timeline'))).toBe(false);
    await expect(litParts()).toEqual([]);
  },
};

export const EachLessonPoints: Story = {
  beforeEach: firstFight,
  play: async (context) => {
    const player = playerOf(context);
    for (const lesson of keysOf(fight.lessons)) {
      await screen.findByText(player.t(`cards:lessons.${lesson}`));
      await expect(litParts()).not.toEqual([]);
      play(player, { type: 'learnLesson', lesson });
    }
  },
};

export const ChoosingATarget: Story = {
  beforeEach: given((sandbox) => reachCrowd(sandbox, 2), waitForBothKinds),
  play: async (context) => {
    const player = playerOf(context);
    const [before, slot] = [fightOf(player), slotOf(player, 'aimed')];
    await userEvent.click(slotAt(slot));
    await expect(slotAt(slot)).toHaveTextContent(player.t('cards:fight.chooseTarget'));
    await userEvent.keyboard('{Escape}');
    await expect(slotAt(slot)).toHaveAttribute('aria-pressed', 'false');
    await expect(fightOf(player)).toBe(before);

    await userEvent.click(slotAt(slot));
    await userEvent.click(enemyAt(2));
    await expect(fightOf(player).fighters).toEqual(
      foresee(before, { type: 'play', slot, target: 2 })?.fighters,
    );
  },
};

export const FiveEnemies: Story = {
  beforeEach: given((sandbox) => reachCrowd(sandbox, 5, { hero: 'vasilisa' }), waitForBothKinds),
  play: async (context) => {
    const player = playerOf(context);
    const [before, slot] = [fightOf(player), slotOf(player, 'aimed')];
    await expect(document.querySelectorAll('[data-enemy]')).toHaveLength(5);
    await userEvent.click(slotAt(slot));
    await userEvent.click(enemyAt(5));
    await expect(fightOf(player).fighters).toEqual(
      foresee(before, { type: 'play', slot, target: 5 })?.fighters,
    );
  },
};

export const Foresight: Story = {
  beforeEach: firstFight,
  play: async (context) => {
    const player = playerOf(context);
    const [before, slot] = [fightOf(player), slotOf(player, 'aimed')];
    await userEvent.hover(slotAt(slot));
    const hp = foresee(before, { type: 'play', slot, target: 1 })?.fighters[1]?.hp ?? 0;
    const lost = (before.fighters[1]?.hp ?? 0) - hp;
    await expect(elementAt('[data-enemy="1"] [data-forecast]')).toHaveTextContent(
      `−${lost}${hp || ''}`,
    );
    await expect(fightOf(player)).toBe(before);
  },
};

export const FirstTapOnlyShows: Story = {
  beforeEach: firstFight,
  play: async (context) => {
    const player = playerOf(context);
    const [before, target] = [fightOf(player), slotAt(slotOf(player, 'unaimed'))];
    // A browser throws when asked to capture a finger that is only simulated.
    target.setPointerCapture = () => undefined;
    await userEvent.pointer({ keys: '[TouchA]', target });
    await expect(target).toHaveTextContent(player.t('cards:fight.tapAgain'));
    await expect(fightOf(player)).toBe(before);
    await userEvent.pointer({ keys: '[TouchA]', target });
    await expect(fightOf(player).second).toBeGreaterThan(before.second);
  },
};

export const TargetShownByAFinger: Story = {
  beforeEach: given((sandbox) => reachCrowd(sandbox, 2), waitForBothKinds),
  play: async (context) => {
    const player = playerOf(context);
    const [before, card] = [fightOf(player), slotAt(slotOf(player, 'aimed'))];
    await userEvent.click(card);
    // A simulated tap would also focus the enemy as a key does, and so aim before the press.
    await fireEvent.pointerDown(enemyAt(2), { pointerType: 'touch' });
    await fireEvent.click(enemyAt(2), { detail: 1 });
    await expect(card).toHaveTextContent(player.t('cards:fight.tapAgain'));
    await expect(fightOf(player)).toBe(before);
  },
};

export const Keys: Story = {
  beforeEach: given(startFirstFight),
  play: async (context) => {
    const player = playerOf(context);
    const [first, second] = fightOf(player).hand;
    slotAt(0).focus();
    await userEvent.keyboard('{Shift>}{ArrowRight}{/Shift}');
    await expect(fightOf(player).hand.slice(0, 2)).toEqual([second, first]);
    await userEvent.keyboard('[Digit7]');
    await expect(shows(player.t('cards:refusals.emptySlot'))).toBe(true);
    await expect(fightOf(player).second).toBe(0);
    await userEvent.keyboard('[KeyW]');
    await expect(fightOf(player).second).toBe(1);
  },
};

export const PressDuringPlaybackOnlyHurries: Story = {
  beforeEach: given(startFirstFight, (sandbox) =>
    play(sandbox, { type: 'setPlaybackSpeed', speed: 'slow' }),
  ),
  play: async (context) => {
    await userEvent.keyboard('[KeyW][KeyW]', { delay: null });
    await expect(fightOf(playerOf(context)).second).toBe(1);
  },
};

export const Piles: Story = {
  beforeEach: given(startFirstFight),
  play: async (context) => {
    const player = playerOf(context);
    await userEvent.click(elementAt('[data-pile=draw]'));
    await expect(screen.getAllByRole('tab')).toHaveLength(4);
    await expect(elementAt('[role=tabpanel] ul').children).toHaveLength(
      fightOf(player).draw.length,
    );
  },
};

export const LogAfterAReload: Story = {
  beforeEach: given(startFirstFight, (sandbox) => play(sandbox, { type: 'wait' })),
  play: async (context) => {
    const { t } = playerOf(context);
    const line = screen.getByLabelText(t('cards:log.title'));
    await expect(line).not.toHaveTextContent(t('cards:fight.yourMove'));
    await userEvent.click(line);
    await expect(screen.getByRole('dialog')).toHaveTextContent(t('cards:log.waited'));
  },
};

export const EliteIntroduced: Story = {
  beforeEach: given((sandbox) => reachRoom(sandbox, 'elite')),
  play: async (context) => {
    const player = playerOf(context);
    const id = knownEnemy(fighterAt(fightOf(player), 1).id);
    await expect(screen.getByLabelText(player.t('cards:log.title'))).toHaveTextContent(
      player.t(`lore:enemies.${id}.hint`),
    );
  },
};

export const EnemyExplained: Story = {
  beforeEach: given(startFirstFight),
  play: async (context) => {
    const player = playerOf(context);
    await userEvent.click(enemyAt(1));
    await expect(screen.getByRole('dialog')).toHaveTextContent(
      `/${fightOf(player).fighters[1]?.maxHp}`,
    );
  },
};

export const Defeat: Story = {
  beforeEach: given(startFirstFight, loseFight),
  play: async (context) => {
    const player = playerOf(context);
    await player.press(player.t('cards:defeat.toMap'));
    await waitFor(() =>
      expect(screen.getByLabelText(player.t('cards:map.ways'))).toBeInTheDocument(),
    );
    await expect(runOf(player).hp).toBe(runOf(player).maxHp);
    await expect(
      screen.getByText(player.t('cards:map.choose', { row: 2, rows: 20 }), {
        ignore: '[aria-hidden]',
      }),
    ).toHaveFocus();
  },
};
