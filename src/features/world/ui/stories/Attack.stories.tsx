import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor, within } from 'storybook/test';
import { World } from '@/app/screens/World';
import { dialog, fact, given } from '@/app/stories';
import { DAY, HOUR } from '@/core/time/units';
import { headcount, troopsOf } from '@/core/troops';
import {
  campBeaten,
  hungerLooming,
  hungry,
  mixedArmy,
  nearest,
  send,
  waitForMarch,
  waitUntil,
  withAlly,
} from '@/game/scenarios/realm';
import { realmSounds } from '@/ui/realm';
import { seasoned, voivodeOf } from './voivode';

export default {
  title: 'World/Attack',
  component: World,
  beforeEach: given(seasoned),
} satisfies Meta<typeof World>;

type Story = StoryObj<typeof World>;

const verdict = (): HTMLElement => within(dialog()).getByRole('status');
const warning = (): HTMLElement | null => within(dialog()).queryByRole('alert');
const ourPower = (label: string): number => Number.parseInt(fact(label)?.textContent ?? '');

export const Camp: Story = {
  play: async (context) => {
    const player = voivodeOf(context);
    const { t, says, visit, game } = player;
    const { id: target, loot } = nearest(player, 'camp');
    await visit(target);
    const soldiers = game.world.plan({ target, soldiers: 0 })?.recommended ?? 0;
    const { attacker, defender } = game.world.plan({ target, soldiers })?.forecast ?? {};
    await expect(fact(t('world:attack.powers'))).toHaveTextContent(
      `${attacker?.power} : ${defender?.power}`,
    );
    await expect(fact(t('world:attack.loot'))).toHaveTextContent(
      t('realm:amounts.food', { amount: loot.food ?? 0 }),
    );
    await expect(verdict()).toHaveTextContent(says('sureWin'));
  },
};

export const HungerStartsWhileOpen: Story = {
  beforeEach: given((sandbox) => hungerLooming(sandbox, HOUR)),
  play: async (context) => {
    const player = voivodeOf(context);
    const { t, says, visit, slide, wait } = player;
    await visit(nearest(player, 'camp', 3).id);
    await slide(t('world:attack.soldiers'), '{Home}{PageUp}{PageUp}{PageUp}{PageUp}{PageUp}');
    const fedPower = ourPower(t('world:attack.powers'));
    await expect(warning()).toBeNull();
    await expect(verdict()).toHaveTextContent(says('sureWin'));

    wait(HOUR - 1);
    await waitFor(() =>
      expect(warning()).toHaveTextContent(t('world:attack.hunger.startsOnTheWay')),
    );
    wait(1);
    await waitFor(() => expect(warning()).toHaveTextContent(t('world:attack.hunger.hungry')));
    await expect(Math.abs(ourPower(t('world:attack.powers')) - fedPower / 2)).toBeLessThan(1);
    await expect(verdict()).toHaveTextContent(says('sureLoss'));
  },
};

export const HungerEndsWhileOpen: Story = {
  beforeEach: given(hungry),
  play: async (context) => {
    const player = voivodeOf(context);
    const { t, visit, game } = player;
    await visit(nearest(player, 'camp').id);
    const hungryPower = ourPower(t('world:attack.powers'));
    await expect(warning()).toHaveTextContent(t('world:attack.hunger.hungry'));
    game.town.credit({ food: 100 });
    await waitFor(() => expect(warning()).toBeNull());
    await expect(Math.abs(ourPower(t('world:attack.powers')) / 2 - hungryPower)).toBeLessThan(1);
  },
};

export const ByTypeWithCommander: Story = {
  beforeEach: given(mixedArmy, ({ game }) => game.world.grantCommander('ilya', 10)),
  play: async (context) => {
    const player = voivodeOf(context);
    const { t, visit, press, slide, find, game, heard } = player;
    await visit(nearest(player, 'camp', 2).id);
    await slide(t('world:attack.soldiers'), '{Home}');
    await expect(await find(t('world:attack.send'))).toHaveAccessibleDescription(
      t('realm:refusals.nobodyChosen'),
    );
    await press(t('realm:picker.byType'), { role: 'switch' });
    await slide(t('realm:troops.cavalry'), '{End}');
    await press(t('world:commanders.ilya'), { role: 'radio' });
    await press(t('world:attack.send'));
    await expect(game.world.marches()).toMatchObject([
      { sent: troopsOf({ cavalry: 12 }), commander: 'ilya' },
    ]);
    await expect(heard).toContain(realmSounds.march);
  },
};

export const SentWithADoubleTap: Story = {
  beforeEach: given(mixedArmy),
  play: async (context) => {
    const player = voivodeOf(context);
    const { t, visit, find, game } = player;
    await visit(nearest(player, 'camp').id);
    await context.userEvent.dblClick(await find(t('world:attack.send')));
    await expect(game.world.marches()).toHaveLength(1);
  },
};

export const BrokenWhileOpen: Story = {
  play: async (context) => {
    const player = voivodeOf(context);
    const { t, visit, find } = player;
    const { id } = nearest(player, 'camp');
    const march = send(player, id, 15);
    await visit(id);
    await expect(warning()).toHaveTextContent(t('world:attack.ahead'));
    waitForMarch(player, march, 'back');
    await waitFor(() => expect(dialog()).toHaveTextContent(t('world:attack.banditsIn')));
    await expect(await find(t('world:attack.send'))).toHaveAttribute('aria-disabled', 'true');
  },
};

export const BrokenAfterTheClockWasCorrected: Story = {
  beforeEach: given(
    ({ wait }) => wait(40 * DAY),
    ({ wait }) => wait(-40 * DAY),
    campBeaten,
  ),
  play: async (context) => {
    const { t, visit, find, hotspot, game, clock, texts } = voivodeOf(context);
    const today = new Intl.DateTimeFormat(texts.language, { day: 'numeric', month: 'short' });
    const date = expect.stringContaining(today.format(clock.now()));
    const { id = '' } =
      game.world.targets().find(({ standing }) => standing.kind === 'broken') ?? {};
    await expect(await hotspot(id)).toHaveAccessibleName(date);
    await visit(id);
    await expect(await find(t('world:attack.send'))).toHaveAccessibleDescription(date);
  },
};

export const CastleTooStrong: Story = {
  beforeEach: given(mixedArmy, withAlly),
  play: async (context) => {
    const { t, visit, game } = voivodeOf(context);
    await visit('castle');
    const { needed = 0, allies } = game.world.plan({ target: 'castle', soldiers: 1 }) ?? {};
    await expect(dialog()).toHaveTextContent(t('world:attack.walled', { needed }));
    await expect(fact(t('world:attack.walls'))).toHaveTextContent(/\+100\s?%\+\d\d\s?%/);
    await expect(fact(t('world:attack.allies'))).toHaveTextContent(`: ${allies?.infantry}`);
  },
};

export const NobodyFree: Story = {
  beforeEach: given(({ game: { army } }) =>
    army.dispatch({ type: 'setGarrison', soldiers: headcount(army.roster().free) }),
  ),
  play: async (context) => {
    const player = voivodeOf(context);
    await player.visit(nearest(player, 'camp').id);
    await expect(dialog()).toHaveTextContent(player.t('world:attack.nobodyFree'));
  },
};

export const Rift: Story = {
  beforeEach: given((sandbox) => nearest(sandbox, 'rift', 1)),
  play: async (context) => {
    const player = voivodeOf(context);
    const { t, visit } = player;
    const { id, gems } = nearest(player, 'rift', 1);
    await visit(id);
    await expect(fact(t('world:attack.holds'))).toHaveTextContent(
      t('items:gems.amount', { count: gems }),
    );
    await expect(verdict()).toBeVisible();
  },
};

export const PointGoneWhileOpen: Story = {
  beforeEach: given((sandbox) => nearest(sandbox, 'point')),
  play: async (context) => {
    const player = voivodeOf(context);
    const { t, visit, find } = player;
    const { id, expiresAt = 0 } = nearest(player, 'point');
    await visit(id);
    await expect(await find(t('world:attack.gather'))).not.toHaveAttribute('aria-disabled');
    waitUntil(player, expiresAt);
    await waitFor(() => expect(dialog()).toHaveTextContent(t('world:refusals.noSuchTarget')));
  },
};
