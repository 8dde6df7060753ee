import { afterEach, beforeEach, expect, vi } from 'vitest';
import { createMemoryStorage, type TextStorage } from '@/core/save/storage';
import { SECOND } from '@/core/time/units';
import type { MineState } from '@/features/mine/rules/state';
import { createPauses, type Pauses } from '@/platform/portalPauses';
import { systemClock } from '@/platform/systemClock';
import { createFakeSdk, type FakeOptions, type FakeSdk } from '@/platform/yandex/fake/fakeSdk';
import { createFakeServer, type FakeUser, userOf } from '@/platform/yandex/fake/server';
import { openYandex } from '@/platform/yandex/openYandex';
import { createGame, type Game } from '../../createGame';
import { openCopy } from '../../saves/inspectSave';
import { readSave } from '../../saves/readSave';
import { readRecord } from '../cloudRecord';
import type { CloudStatus } from '../cloudSync';
import { joinPortal, type PortalLinks } from '../joinPortal';

export interface Visit extends PortalLinks {
  readonly fake: FakeSdk;
  readonly pauses: Pauses;
  readonly game: Game;
  readonly status: () => CloudStatus;
  readonly coins: () => MineState['coins'];
  /** Plays, and waits for the turn of the next upload. */
  readonly earn: (coins: number) => Promise<void>;
  /** Closes this page alone. A call that is on its way may still reach the server. */
  readonly close: () => void;
}

/** Longer than the rest between two uploads. */
export const TURN = 21 * SECOND;

export const OFFLINE: FakeOptions = { faults: { getPlayer: 'reject' } };

const SERVER_CALLS = ['getPlayer', 'getData', 'setData', 'getPurchases', 'consumePurchase'];

let server = createFakeServer();
let fakes: FakeSdk[] = [];

export const pass = (duration: number): Promise<unknown> => vi.advanceTimersByTimeAsync(duration);

/** Closes every open page, with whatever it had under way. */
export const closeAll = (): void => void vi.clearAllTimers();

export function emptyThePortal(): void {
  closeAll();
  server = createFakeServer();
}

/** Gives each test an empty portal on fake timers, and fails it if a rule of the portal's is broken. */
export function onFakePortal(): void {
  beforeEach(() => {
    vi.useFakeTimers();
    emptyThePortal();
    fakes = [];
  });
  afterEach(() => {
    vi.useRealTimers();
    expect(fakes.flatMap(({ breaches }) => breaches)).toEqual([]);
  });
}

/** Opens the game on a device as the page does, also reloading when its save has been replaced. */
export async function launch(
  storage: TextStorage = createMemoryStorage(),
  options?: FakeOptions,
): Promise<Visit> {
  const [fake, pauses] = [createFakeSdk({ server, ...options }), createPauses()];
  fakes.push(fake);
  const portal = await openYandex(fake.init, pauses);
  const game = createGame({ clock: portal.clock ?? systemClock, storage, portal, seed: 'portal' });
  const links = joinPortal(game, storage, `device${fakes.length}`);
  if (!links) throw new Error('The fake portal did not start');
  await pass(options?.faults ? 6 * SECOND : SECOND);
  await links.sync.launched;
  if (game.save.status.getState().kind === 'replaced') return launch(storage, options);
  links.till.recover();
  await pass(0);
  return {
    ...links,
    fake,
    pauses,
    game,
    status: links.sync.status.getState,
    coins: () => game.mine.store.getState().coins,
    earn: async (coins) => {
      game.mine.earnCoins(coins);
      await pass(TURN);
    },
    close: () => {
      game.save.giveWay();
      for (const call of SERVER_CALLS) fake.faults[call] = 'hang';
    },
  };
}

export async function visitAndEarn(
  storage: TextStorage,
  coins: number,
  options?: FakeOptions,
): Promise<void> {
  await (await launch(storage, options)).earn(coins);
  closeAll();
}

export const onServer = (player = 'guest'): FakeUser => userOf(server, player);

export const purchasesMade = (): number => server.purchasesMade;

export function coinsInCloud(player?: string): MineState['coins'] | undefined {
  const record = readRecord((JSON.parse(onServer(player).data) as { record?: unknown }).record);
  const save = typeof record === 'string' ? undefined : readSave(record.code);
  return save?.ok ? openCopy(save.value.text).game.mine.store.getState().coins : undefined;
}

export const callsOf = ({ fake }: Visit, name: string): number =>
  fake.calls.filter((call) => call === name).length;
