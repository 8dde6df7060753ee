import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { dialog, fact, fullMotion, given, playerOf } from '@/app/stories';
import { headcount } from '@/core/troops';
import type { Sandbox } from '@/game/sandbox';
import {
  armyDefeated,
  armyReturned,
  castleTaken,
  gathering,
  hungry,
  nearest,
  raided,
  send,
  twoArmiesAtOneCamp,
  waitForMarch,
} from '@/game/scenarios/realm';
import { realmSounds } from '@/ui/realm';
import { pictureUrl, scaleToFit } from '@/ui/pictures/pictureUrl';
import { vignettes } from '../../art/vignettes';
import { ReportsPopup } from '../reports/ReportsPopup';
import { WorldNews } from '../WorldNews';

export default { title: 'World/Reports', component: WorldNews } satisfies Meta<typeof WorldNews>;

type Story = StoryObj<typeof WorldNews>;

const allHome = (sandbox: Sandbox): void =>
  sandbox.game.world.marches().forEach(({ id }) => waitForMarch(sandbox, id));

const headline = (name: string): Promise<HTMLElement> => screen.findByRole('heading', { name });

export const Victory: Story = {
  beforeEach: given(armyReturned),
  play: async (context) => {
    const { t, game, heard } = playerOf(context);
    await headline(t('world:outcomes.won'));
    const part = headcount(game.army.roster().free) - 5;
    await expect(fact(t('world:returned.from'))).toHaveTextContent(t('world:camps.level1'));
    await expect(fact(t('world:returned.survivors'))).toHaveTextContent(
      t('realm:outOf', { part, whole: 20 }),
    );
    await expect(fact(t('world:attack.loot'))).toHaveTextContent(
      t('realm:amounts.wood', { amount: 15 }),
    );
    await expect(heard).toContain(realmSounds.victory);
  },
};

export const Defeat: Story = {
  beforeEach: given(armyDefeated),
  play: async (context) => {
    const { t, find } = playerOf(context);
    await headline(t('world:outcomes.lost'));
    await expect(await find(t('world:returned.closeAfterLoss'))).toBeEnabled();
    await expect(fact(t('world:attack.loot'))).toHaveTextContent(t('realm:nothing'));
  },
};

export const NobodyCameBack: Story = {
  beforeEach: given((sandbox) =>
    waitForMarch(sandbox, send(sandbox, nearest(sandbox, 'camp', 3).id, 1)),
  ),
  play: async (context) => {
    const { t } = playerOf(context);
    await expect(await screen.findByRole('dialog')).toHaveAccessibleName(
      t('world:returned.nobody'),
    );
  },
};

export const TwoInTurn: Story = {
  beforeEach: given(twoArmiesAtOneCamp),
  play: async (context) => {
    const { t, press, game } = playerOf(context);
    await headline(t('world:outcomes.won'));
    await press(t('world:returned.next'));
    await expect(await headline(t('world:outcomes.empty'))).toBeVisible();
    await expect(game.world.unseen()).toHaveLength(1);
  },
};

export const ManySkipped: Story = {
  beforeEach: given((sandbox) => {
    for (const soldiers of [15, 3, 3]) send(sandbox, nearest(sandbox, 'camp').id, soldiers);
  }, allHome),
  play: async (context) => {
    const { t, press, game } = playerOf(context);
    await screen.findByRole('dialog');
    await press(t('world:returned.skipAll', { amount: 2 }));
    await expect(game.world.unseen()).toEqual([]);
  },
};

export const GemsFromRift: Story = {
  beforeEach: given((sandbox) => gathering(sandbox, 'rift'), allHome),
  play: async (context) => {
    const { t, game } = playerOf(context);
    await headline(t('world:outcomes.gathered'));
    await expect(fact(t('world:attack.loot'))).toHaveTextContent(
      t('items:gems.amount', { count: game.inventory.count('gems') }),
    );
  },
};

export const HungryBattle: Story = {
  beforeEach: given(hungry, armyReturned),
  play: async (context) => {
    const { t, press, game } = playerOf(context);
    await screen.findByRole('dialog');
    await press(t('world:returned.report'));
    const { attacker, defender } = game.world.reports()[0]?.battle ?? {};
    await expect(dialog()).toHaveTextContent(
      new RegExp(`${attacker?.power} : ${defender?.power}, \\D+ [−+][\\d.,]+\\s?% / [−+]\\d`),
    );
    await expect(dialog()).toHaveTextContent(t('world:report.hunger', { percent: 50 }));
  },
};

export const BattleSkipped: Story = {
  beforeEach: given(armyDefeated, fullMotion),
  play: async (context) => {
    const { t, press, find, game, heard } = playerOf(context);
    const { troops, losses } = game.world.reports()[0]?.battle?.attacker ?? {};
    const [sent = 0, fallen = 0] = [troops, losses].map((men) => men && headcount(men));
    await screen.findByRole('dialog');
    await press(t('world:returned.report'));
    await expect(dialog()).toHaveTextContent(`${t('world:report.ours')} ${sent}`);
    await press(t('ui:skip'));
    await expect(dialog()).toHaveTextContent(`${t('world:report.ours')} ${sent - fallen}`);
    await expect(heard).toContain(realmSounds.drums);
    await expect(await find(t('world:report.again'))).toHaveFocus();
  },
};

export const BattleStill: Story = {
  beforeEach: given(armyReturned),
  play: async (context) => {
    const { t, press, game, heard } = playerOf(context);
    game.settings.dispatch({ type: 'change', to: { reducedMotion: true } });
    await screen.findByRole('dialog');
    await press(t('world:returned.report'));
    await expect(dialog()).toHaveTextContent(t('world:report.title'));
    await expect(dialog()).not.toHaveTextContent(t('ui:skip'));
    await expect(heard).not.toContain(realmSounds.drums);
  },
};

export const RaidRepelled: Story = {
  beforeEach: given(raided),
  play: async (context) => {
    const { t, press, game } = playerOf(context);
    await headline(t('world:outcomes.repelled'));
    await press(t('world:returned.report'));
    const { attacker, defender } = game.world.reports()[0]?.battle ?? {};
    await expect(dialog()).toHaveTextContent(`${defender?.power} : ${attacker?.power}`);
  },
};

export const Plundered: Story = {
  beforeEach: given((sandbox) => raided(sandbox, 0)),
  play: async (context) => {
    const { t } = playerOf(context);
    await headline(t('world:outcomes.plundered'));
    await expect(fact(t('world:returned.plunder'))).toHaveTextContent(/\d/);
  },
};

export const PastReports: Story = {
  render: () => <ReportsPopup onClose={() => undefined} />,
  beforeEach: given(twoArmiesAtOneCamp),
  play: async (context) => {
    const { t, press } = playerOf(context);
    await expect(await screen.findAllByRole('listitem')).toHaveLength(2);
    await press(t('world:outcomes.empty'));
    await expect(dialog()).toHaveTextContent(t('world:report.noBattle'));
  },
};

export const NoReports: Story = {
  render: PastReports.render,
  play: async (context) => {
    const { t } = playerOf(context);
    await expect(await screen.findByRole('dialog')).toHaveTextContent(t('world:reports.empty'));
  },
};

export const Ending: Story = {
  beforeEach: given(castleTaken),
  play: async (context) => {
    const { t, heard } = playerOf(context);
    await expect(await screen.findByRole('dialog')).toHaveTextContent(t('world:ending.storm'));
    await expect(heard).toContain(realmSounds.feast);
  },
};

export const EndingToldBeforeTheReturn: Story = {
  beforeEach: given(castleTaken, allHome),
  play: async (context) => {
    const { t, press } = playerOf(context);
    for (const page of ['storm', 'flight', 'feast'] as const) {
      await screen.findByText(t(`world:ending.${page}`));
      await press(t('world:returned.next'));
    }
    await press(t('world:ending.playOn'));
    await expect(await headline(t('world:outcomes.won'))).toBeVisible();
  },
};

export const Recalled: Story = {
  beforeEach: given((sandbox) => {
    const march = send(sandbox, nearest(sandbox, 'camp').id, 20);
    sandbox.wait(5000);
    sandbox.game.world.dispatch({ type: 'recall', march });
    waitForMarch(sandbox, march);
  }),
  play: async () => {
    const picture = (await screen.findByRole('dialog')).querySelector('img');
    await expect(picture).toHaveAttribute(
      'src',
      pictureUrl(vignettes.recalled, scaleToFit(vignettes.recalled, 320)),
    );
  },
};
