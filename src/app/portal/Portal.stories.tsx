import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor, within } from 'storybook/test';
import { AD_PACK, PAID_PACK_COINS } from '@/features/mine/content/packs';
import { coinsOf } from '@/features/mine/rules/queries/progress';
import { BoardPopup } from '@/features/mine/ui/popups/BoardPopup';
import { ShopPopup } from '@/features/mine/ui/popups/ShopPopup';
import { recordOfSave } from '@/game/portal/cloudRecord';
import { joinPortal, type PortalLinks } from '@/game/portal/joinPortal';
import { createSandbox } from '@/game/sandbox';
import { seasonOf, upgradeTo } from '@/game/scenarios/mine';
import { createPauses, type Pauses } from '@/platform/portalPauses';
import { createFakeSdk, type FakeSdk } from '@/platform/yandex/fake/fakeSdk';
import { userOf } from '@/platform/yandex/fake/server';
import { openYandex } from '@/platform/yandex/openYandex';
import { visitOf } from '../stories';
import { PortalFrame } from './PortalFrame';

type Context = Parameters<typeof visitOf>[0];

interface Host {
  readonly fake: FakeSdk;
  readonly pauses: Pauses;
  readonly links: PortalLinks | undefined;
}

const hosts = new WeakMap<object, Host>();

function hostOf(context: Context): Host {
  const host = hosts.get(visitOf(context));
  if (!host) throw new Error('The story was not put on a portal');
  return host;
}

const onPortal =
  (prepare?: (fake: FakeSdk) => void) =>
  async (context: Context): Promise<void> => {
    const visit = visitOf(context);
    const [fake, pauses] = [createFakeSdk(), createPauses()];
    prepare?.(fake);
    upgradeTo(visit, 4);
    const portal = await openYandex(fake.init, pauses);
    const links = joinPortal({ ...visit.game, portal }, visit.storage, 'story');
    await links?.sync.launched;
    portal.marks.ready();
    hosts.set(visit, { fake, pauses, links });
  };

export default {
  title: 'App/Portal',
  render: () => <></>,
  decorators: (Story, context) => (
    <PortalFrame {...hostOf(context)}>
      <Story />
    </PortalFrame>
  ),
} satisfies Meta;

const stayOpen = (): void => undefined;
const shop = { render: () => <ShopPopup gems={0} onClose={stayOpen} /> } satisfies StoryObj;
const board = {
  render: (_, context) => <BoardPopup season={seasonOf(visitOf(context))} onClose={stayOpen} />,
} satisfies StoryObj;

const press = async (name: string): Promise<void> =>
  userEvent.click(await screen.findByText((text) => text.includes(name), { selector: 'button *' }));

export const Shop: StoryObj = {
  ...shop,
  beforeEach: onPortal(({ server }) => void (server.catalogue = { coins_chest: 77, other: 1 })),
  play: async (context) => {
    const { game, texts } = visitOf(context);
    const before = coinsOf(game.mine.store.getState());
    await press(texts.t('mine:portal.watch', { coins: AD_PACK.coins }));
    await expect(screen.getByText(texts.t('portal:pause.text'))).toBeVisible();
    const gameKeys = fn();
    window.addEventListener('keydown', gameKeys);
    await userEvent.keyboard('w');
    window.removeEventListener('keydown', gameKeys);
    await expect(gameKeys).not.toHaveBeenCalled();
    hostOf(context).fake.fire('onOpen', 'onRewarded', 'onClose');
    const paid = await screen.findByRole('list', { name: texts.t('mine:portal.paidPacks') });
    await expect(paid.children).toHaveLength(1);
    await press('77 TST');
    await waitFor(() =>
      expect(coinsOf(game.mine.store.getState())).toBe(
        before + AD_PACK.coins + PAID_PACK_COINS.coins_chest,
      ),
    );
  },
};

export const ShopWithoutPrices: StoryObj = {
  ...shop,
  beforeEach: onPortal(({ faults }) => void (faults.getCatalog = 'reject')),
  play: async (context) => {
    const { t } = visitOf(context).texts;
    await expect(await screen.findByText(t('mine:portal.noPrices'))).toBeVisible();
    hostOf(context).fake.faults.getCatalog = undefined;
    await press(t('mine:portal.retry'));
    await expect(await screen.findByText('29 TST')).toBeVisible();
  },
};

export const Board: StoryObj = {
  ...board,
  beforeEach: onPortal(({ server }) => {
    Object.assign(userOf(server, 'marked'), { name: '<b>Yaga</b>', score: 9 });
    Object.assign(userOf(server, 'shy'), { name: '', score: 2 });
  }),
  play: async (context) => {
    const { t } = visitOf(context).texts;
    await expect(await screen.findByText('<b>Yaga</b>')).toBeVisible();
    await expect(hostOf(context).fake.calls).not.toContain('openAuthDialog');
    await press(t('mine:portal.signIn'));
    const own = (await screen.findByText(t('mine:portal.you'))).closest('li');
    await expect(own).toHaveTextContent(t('mine:season.topLevel', { level: 4 }));
    await expect(own?.nextElementSibling).toHaveTextContent(t('mine:portal.nameless'));
  },
};

export const ConflictPutOff: StoryObj = {
  beforeEach: async (context) => {
    // A game that has been opened before, so that the cloud's is not simply taken.
    Object.assign(visitOf(context), visitOf(context).reopen());
    const record = recordOfSave(createSandbox().game.save.print(), { phone: 1 });
    await onPortal(
      ({ server }) => void (userOf(server, 'guest').data = JSON.stringify({ record })),
    )(context);
  },
  play: async (context) => {
    const { t } = visitOf(context).texts;
    await screen.findByRole('table');
    await userEvent.keyboard('{Escape}');
    await expect(screen.getByText(t('portal:cloud.conflict'))).toBeVisible();
    await press(t('portal:conflict.choose'));
    await expect(within(screen.getByRole('dialog')).getByRole('table')).toBeVisible();
    await expect(hostOf(context).fake.calls).not.toContain('setData');
  },
};
