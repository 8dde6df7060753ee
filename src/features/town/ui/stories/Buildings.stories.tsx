import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor, within } from 'storybook/test';
import { Town } from '@/app/screens/Town';
import { dialog, fact, given, playerOf } from '@/app/stories';
import { holding } from '@/game/scenarios/kingdom';
import { orderBuilding, raise, waitUntil } from '@/game/scenarios/realm';
import { realmSounds } from '@/ui/realm';
import { BUILDING_IDS, TOP_LEVEL } from '../../content/buildings';

export default { title: 'Town/Buildings', component: Town } satisfies Meta<typeof Town>;

type Story = StoryObj<typeof Town>;

const emptied = given(({ game: { town } }) => town.pay({ wood: town.amount('wood') }));

export const Upgrade: Story = {
  play: async (context) => {
    const { t, press, game } = playerOf(context);
    await press(t('town:buildings.farm.name'));
    const [level, nextLevel] = [1, 2];
    await expect(fact(t('town:building.level'))).toHaveTextContent(`${level}${nextLevel}`);
    const wood = game.town.building('farm').next?.price.wood;
    await expect(fact(t('town:building.price'))).toHaveTextContent(String(wood));
  },
};

export const AlreadyOnOrder: Story = {
  beforeEach: given(({ game }) => game.town.dispatch({ type: 'build', building: 'farm' })),
  play: async (context) => {
    const { t, press } = playerOf(context);
    await press(t('town:buildings.farm.name'));
    const [level, nextLevel] = [2, 3];
    await expect(dialog()).toHaveTextContent(t('town:building.readyIn', { level }));
    await expect(fact(t('town:building.level'))).toHaveTextContent(`${level}${nextLevel}`);
    await expect(fact(t('realm:resources.food'))).toHaveTextContent(/^\+22/);
  },
};

export const Built: Story = {
  play: async (context) => {
    const player = playerOf(context);
    const { t, press, game, heard } = player;
    const name = t('town:buildings.farm.name');
    await press(name);
    await press(t('town:building.upgrade'));
    await expect(heard).toContain(realmSounds.hammer);
    waitUntil(player, game.town.queue()[0]?.endsAt ?? 0);
    await expect(
      await screen.findByText(t('town:news.finished', { name, level: 2 })),
    ).toBeVisible();
    await expect(screen.getByLabelText(t('town:building.label', { name, level: 2 }))).toBeVisible();
  },
};

export const HurriedWithEnergy: Story = {
  beforeEach: given((sandbox) => orderBuilding(sandbox, 'farm'), holding({ energy: 2 })),
  play: async (context) => {
    const { t, press, game } = playerOf(context);
    await press(t('town:buildings.farm.name'));
    await userEvent.click(within(dialog()).getByText(/^−30/));
    await expect([game.town.level('farm'), game.haste.energy()]).toEqual([2, 1]);
  },
};

export const TooDear: Story = {
  beforeEach: emptied,
  play: async (context) => {
    const { t, press, find, game } = playerOf(context);
    await press(t('town:buildings.farm.name'));
    const amount = game.town.building('farm').next?.price.wood ?? 0;
    await expect(await find(t('town:building.upgrade'))).toHaveAccessibleDescription(
      t('realm:refusals.missing', { what: t('realm:amounts.wood', { amount }) }),
    );
    await expect(dialog()).toHaveTextContent(
      t('town:building.enoughIn', { time: '' }).slice(0, -2),
    );
  },
};

export const NeedsAnother: Story = {
  play: async (context) => {
    const { t, press, find, game } = playerOf(context);
    await press(t('town:buildings.stable.name'));
    const level = game.town.building('stable').next?.unmet?.level ?? 0;
    await expect(await find(t('town:building.build'))).toHaveAccessibleDescription(
      t('town:refusals.needsBuilding', { name: t('town:buildings.farm.name'), level }),
    );
    await press(t('town:buildings.farm.name'));
    await expect(dialog()).toHaveAccessibleName(t('town:buildings.farm.name'));
  },
};

export const TopLevel: Story = {
  beforeEach: given((sandbox) => raise(sandbox, 'farm', TOP_LEVEL)),
  play: async (context) => {
    const { t, press, find } = playerOf(context);
    await press(t('town:buildings.farm.name'));
    await expect(await find(t('town:building.upgrade'))).toHaveAccessibleDescription(
      t('town:refusals.topLevel'),
    );
  },
};

export const WithGoldenBlueprint: Story = {
  beforeEach: [
    emptied,
    given(({ game }) => game.inventory.dispatch({ type: 'add', items: { goldenBlueprint: 2 } })),
  ],
  play: async (context) => {
    const { t, press, game } = playerOf(context);
    await press(t('town:buildings.farm.name'));
    await press(t('items:goldenBlueprint.name'), { role: 'switch' });
    await expect(fact(t('town:building.price'))).toHaveTextContent(t('realm:nothing'));
    await press(t('town:building.upgrade'));
    await expect(game.inventory.count('goldenBlueprint')).toBe(1);
  },
};

export const BlueprintSpentOnADetour: Story = {
  beforeEach: given(holding({ goldenBlueprint: 1 })),
  play: async (context) => {
    const { t, press } = playerOf(context);
    const takeBlueprint = (): Promise<void> =>
      press(t('items:goldenBlueprint.name'), { role: 'switch' });
    await press(t('town:buildings.stable.name'));
    await takeBlueprint();
    await press(t('town:buildings.farm.name'));
    await takeBlueprint();
    await press(t('town:building.upgrade'));
    await waitFor(() => expect(dialog()).toHaveAccessibleName(t('town:buildings.stable.name')));
    await expect(fact(t('town:building.price'))).not.toHaveTextContent(t('realm:nothing'));
  },
};

export const FullQueue: Story = {
  beforeEach: given((sandbox) =>
    (['farm', 'sawmill', 'houses'] as const).forEach((id) => orderBuilding(sandbox, id)),
  ),
  play: async (context) => {
    const { t, press, find, game } = playerOf(context);
    await press(t('town:buildings.smithy.name'));
    const upgrade = await find(t('town:building.upgrade'));
    await expect(upgrade).toHaveAccessibleDescription(t('town:refusals.queueFull'));
    await press(`${t('town:queue.cancel')}: ${t('town:buildings.sawmill.name')}`);
    await expect(game.town.queue().map(({ building }) => building)).toEqual(['farm', 'houses']);
    await waitFor(() => expect(upgrade).not.toHaveAccessibleDescription());
  },
};

export const AllBuildings: Story = {
  globals: { viewport: { value: 'smallPhone' } },
  play: async (context) => {
    const { t, press } = playerOf(context);
    await press(t('town:list.title'));
    await expect(within(dialog()).getAllByRole('listitem')).toHaveLength(BUILDING_IDS.length);
    await press(t('town:buildings.walls.name'));
    await expect(dialog()).toHaveTextContent(t('town:building.notBuilt'));
  },
};

export const Market: Story = {
  play: async (context) => {
    const { t, press, find, game } = playerOf(context);
    const before = game.town.stocks();
    await press(t('town:buildings.market.name'));
    const inside = await find(t('town:market.get'), { role: 'radiogroup' });
    await press(t('realm:resources.metal'), { role: 'radio', inside });
    await press(t('town:market.confirm'));
    const gave = before.wood.amount - game.town.amount('wood');
    await expect(gave).toBeGreaterThan(0);
    await expect(game.town.amount('metal')).toBe(
      before.metal.amount + game.town.market('wood', 'metal').gets(gave),
    );
  },
};

export const MarketWithNoRoom: Story = {
  beforeEach: given(({ game }) => game.town.credit({ food: 1000 })),
  play: async (context) => {
    const { t, press, find } = playerOf(context);
    await press(t('town:buildings.market.name'));
    await expect(await find(t('town:market.confirm'))).toHaveAccessibleDescription(
      t('town:refusals.noRoomInStorehouse'),
    );
  },
};

export const HowToPlay: Story = {
  play: async (context) => {
    const { t, press } = playerOf(context);
    await press(t('town:list.title'));
    await press(t('town:help.title'));
    await expect(dialog()).toHaveTextContent(t('town:help.hunger'));
  },
};
