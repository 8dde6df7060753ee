import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor } from 'storybook/test';
import { Cards } from '@/app/screens/Cards';
import { given, playerOf } from '@/app/stories';
import { play, reachStage, runOf, startFirstFight, startRun } from '@/game/scenarios/cards';
import { holding } from '@/game/scenarios/kingdom';
import { raise } from '@/game/scenarios/realm';
import { RULES_VERSION } from '../../content/balance';
import { EVENT_IDS } from '../../content/events';
import { RELIC_IDS } from '../../content/relics';
import { cardsFor } from '../../rules/copyItems';
import { printReplay, readReplay } from '../../rules/replay/code';
import { elementAt, shows } from './table';

export default { title: 'Cards/Menu', component: Cards } satisfies Meta<typeof Cards>;

type Story = StoryObj<typeof Cards>;

const afterARun = given(startFirstFight, (sandbox) => {
  for (const type of ['wait', 'abandon', 'closeRun'] as const) play(sandbox, { type });
});

async function paste({ t, press }: ReturnType<typeof playerOf>, text: string): Promise<void> {
  await press(t('cards:replay.title'));
  await userEvent.click(screen.getByLabelText(t('cards:replay.code')));
  await userEvent.paste(text);
  await press(t('cards:replay.read'));
}

export const NewRun: Story = {
  play: async (context) => {
    const player = playerOf(context);
    const { t, press } = player;
    await userEvent.click(screen.getByLabelText(t('lore:heroes.vasilisa.name')));
    await userEvent.click(screen.getByText(t('cards:modes.legend.name')));
    await userEvent.type(screen.getByLabelText(t('cards:menu.seed')), '<ёж>');
    await press(t('cards:menu.start'));
    await expect(runOf(player).setup).toMatchObject({
      hero: 'vasilisa',
      mode: 'legend',
      seed: '<ёж>',
    });
  },
};

export const LastChoicesStay: Story = {
  beforeEach: given((sandbox) => {
    startRun(sandbox, { hero: 'alyosha', mode: 'legend' });
    for (const type of ['abandon', 'closeRun'] as const) play(sandbox, { type });
  }),
  play: async (context) => {
    const player = playerOf(context);
    await player.press(player.t('cards:menu.start'));
    const { hero, mode, seed } = runOf(player).setup;
    await expect([hero, mode]).toEqual(['alyosha', 'legend']);
    await expect(seed).not.toBe('story');
  },
};

export const AfterAWin: Story = {
  beforeEach: given((sandbox) => reachStage(sandbox, 'over')),
  play: async (context) => {
    const { t, game, press } = playerOf(context);
    await expect(shows(t('cards:epilogue.opened', { difficulty: 1 }))).toBe(true);
    await press(t('cards:menu.finish'));
    const spoils = game.cards.read().records.bestSpoils.ilya ?? NaN;
    const records = await screen.findByText(t('cards:menu.mostLands', { lands: 3 }), {
      exact: false,
    });
    await expect(records).toHaveTextContent(t('cards:menu.bestSpoils', { spoils }));
  },
};

export const Outfitted: Story = {
  beforeEach: given((sandbox) => raise(sandbox, 'smithy', 2), holding({ legendaryCopy: 1 })),
  play: async (context) => {
    const player = playerOf(context);
    const { t, press, game } = player;
    await expect(shows(t('cards:outfit.smithy'))).toBe(false);
    await press(t('cards:outfit.legendaryCopy'));
    await userEvent.click(elementAt('[role=dialog] li button'));
    await press(t('cards:menu.start'));
    const [extraCard] = cardsFor('legendaryCopy', 'ilya');
    await expect(runOf(player).setup).toMatchObject({ upgrades: 1, extraCard });
    await expect(game.inventory.count('legendaryCopy')).toBe(0);
  },
};

export const SeedEntered: Story = {
  play: async (context) => {
    const player = playerOf(context);
    const field = await screen.findByLabelText(player.t('cards:menu.seed'));
    await context.userEvent.type(field, 'birch{Enter}');
    await expect(runOf(player).setup.seed).toBe('birch');
  },
};

export const DailyRun: Story = {
  play: async (context) => {
    const player = playerOf(context);
    await player.press(player.t('cards:menu.daily'));
    await expect(runOf(player).setup.day).toEqual(expect.any(Number));
    await player.press(player.t('cards:menu.label'));
    const menu = await screen.findByRole('dialog');
    await expect(menu).toHaveTextContent(player.t('cards:menu.daily'));
    await expect(menu).not.toHaveTextContent(runOf(player).setup.seed);
  },
};

export const RunUnderWay: Story = {
  beforeEach: given(startRun),
  play: async (context) => {
    const { t, press } = playerOf(context);
    await press(t('cards:menu.label'));
    await expect(await screen.findByRole('dialog')).toHaveTextContent(t('cards:modes.tale.name'));
    await press(t('cards:menu.toEdge'));
    await expect(screen.getByRole('heading', { name: t('cards:title') })).toHaveFocus();
    await expect(shows(t('cards:refusals.runUnderWay'))).toBe(true);
    await expect(shows(t('cards:summary.entered', { land: '' }))).toBe(true);
    await press(t('cards:menu.continue'));
    await expect(screen.getByLabelText(t('cards:map.ways'))).toBeInTheDocument();
  },
};

export const Replay: Story = {
  beforeEach: afterARun,
  play: async (context) => {
    const player = playerOf(context);
    const { t, press, game } = player;
    const before = game.cards.store.getState();
    await paste(player, `Look: "${before.replays[0]}"`);
    await press(t('cards:replay.watch'));
    await expect(screen.getByText(t('cards:replay.title'))).toHaveFocus();
    const step = screen.getByLabelText(t('cards:replay.step'));
    for (let left = 3; left > 0; left--) await userEvent.click(step);
    await expect(shows(t('cards:endings.abandoned'))).toBe(true);
    await expect(game.cards.store.getState()).toBe(before);
    await userEvent.click(screen.getByLabelText(t('cards:replay.stop')));
    await expect(screen.getByRole('heading', { name: t('cards:title') })).toHaveFocus();
  },
};

export const SeekingInAReplay: Story = {
  beforeEach: afterARun,
  play: async (context) => {
    const player = playerOf(context);
    const { t, press, game } = player;
    await paste(player, game.cards.store.getState().replays[0] ?? '');
    await press(t('cards:replay.watch'));
    await userEvent.click(screen.getByLabelText(t('cards:replay.pause')));
    elementAt('[role=slider]').focus();
    await userEvent.keyboard('{End}');
    await screen.findByText(t('cards:endings.abandoned'), {}, { timeout: 5000 });
    await userEvent.keyboard('{Home}');
    await screen.findByText(t('lore:lands.thicket'), {}, { timeout: 5000 });
    await expect(shows(t('cards:endings.abandoned'))).toBe(false);
    await userEvent.keyboard('{Escape}');
    await expect(screen.getByRole('heading', { name: t('cards:title') })).toHaveFocus();
  },
};

export const ReplayFromOtherRules: Story = {
  beforeEach: afterARun,
  play: async (context) => {
    const player = playerOf(context);
    const { t, press, game } = player;
    const read = readReplay(game.cards.store.getState().replays[0] ?? '');
    if (!read.ok) throw new Error('The run left no replay');
    const setup = { ...read.value.setup, rules: RULES_VERSION + 1 };
    await paste(player, printReplay({ ...read.value, setup }));
    await expect(shows(t('cards:replay.otherRules'))).toBe(true);
    await press(t('cards:replay.takeSeed'));
    await expect(screen.getByLabelText(t('cards:menu.seed'))).toHaveValue(setup.seed);
  },
};

export const CutOffCode: Story = {
  beforeEach: afterARun,
  play: async (context) => {
    const player = playerOf(context);
    await paste(player, player.game.cards.store.getState().replays[0]?.slice(0, -20) ?? '');
    await expect(shows(player.t('cards:replay.faults.codeCutOff'))).toBe(true);
  },
};

export const HowToPlay: Story = {
  play: async (context) => {
    const { t, press } = playerOf(context);
    await press(t('cards:help.title'));
    await expect(screen.getByRole('dialog')).toHaveTextContent(t('cards:help.ties'));
  },
};

export const Compendium: Story = {
  play: async (context) => {
    const { t, press } = playerOf(context);
    await press(t('cards:compendium.title'));
    for (const chapter of ['enemies', 'events', 'enchantments', 'terms', 'relics'] as const) {
      await userEvent.click(
        screen.getByText(t(`cards:compendium.${chapter}`), { selector: '[role=tab]' }),
      );
    }
    await expect(elementAt('[role=tabpanel] ul').children).toHaveLength(RELIC_IDS.length);
  },
};

export const EachEventHasItsPicture: Story = {
  play: async (context) => {
    const { t, press } = playerOf(context);
    await press(t('cards:compendium.title'));
    await userEvent.click(
      screen.getByText(t('cards:compendium.events'), { selector: '[role=tab]' }),
    );
    const pictures = (): Set<string> =>
      new Set([...elementAt('[role=tabpanel] ul').querySelectorAll('img')].map(({ src }) => src));
    await waitFor(() => expect(pictures().size).toBe(EVENT_IDS.length), { timeout: 15_000 });
  },
};
