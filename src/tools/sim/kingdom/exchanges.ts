import { range, recordOf } from '@/core/collections';
import { type Bundle, ITEM_IDS } from '@/core/items';
import { RESOURCE_IDS } from '@/core/resources';
import { must, type Result } from '@/core/result';
import { cardsFor, COPY_ITEMS } from '@/features/cards/rules/copyItems';
import { CHEST_IDS, chests } from '@/features/inventory/content/chests';
import { DEPOSIT_IDS } from '@/features/inventory/content/safe';
import { SUPPLY_IDS } from '@/features/inventory/content/supplies';
import { GEM_PACK_IDS } from '@/features/mine/content/packs';
import { coinsOf } from '@/features/mine/rules/queries/progress';
import { BLUEPRINT_IDS } from '@/features/town/content/balance';
import { TOP_LEVEL } from '@/features/town/content/buildings';
import type { Game } from '@/game/createGame';
import { createSandbox, type Sandbox } from '@/game/sandbox';
import { holding, withAllPets } from '@/game/scenarios/kingdom';
import { enterMine, seasonOf } from '@/game/scenarios/mine';
import { raise, waitUntil } from '@/game/scenarios/realm';
import type { Exchange, Goods } from './ledger';

// No rate is copied here: each exchange is made in a real game, and what it changed is counted.

const CHESTS_OPENED = 200;

function goodsOf({ inventory, town, mine, fishing }: Game): Goods {
  const { civilians, soldiers, orders } = town.store.getState();
  return {
    ...recordOf(ITEM_IDS, inventory.count),
    ...Object.fromEntries(RESOURCE_IDS.map((id) => [`town ${id}`, town.amount(id)])),
    ...Object.fromEntries(orders.map(({ blueprint }) => [`order, ${blueprint ?? 'paid'}`, 1])),
    mineCoins: coinsOf(mine.store.getState()),
    fishingCoins: fishing.read().coins,
    civilians,
    soldiers,
  };
}

function measure({ game }: Sandbox, name: string, act: (game: Game) => Result): Exchange {
  const before = goodsOf(game);
  must(act(game));
  const after = goodsOf(game);
  const changes = Object.keys({ ...before, ...after })
    .map((good) => [good, (after[good] ?? 0) - (before[good] ?? 0)] as const)
    .filter(([, amount]) => amount !== 0);
  return { name, change: Object.fromEntries(changes) };
}

function gameWith(items: Bundle): Sandbox {
  const sandbox = createSandbox();
  holding(items)(sandbox);
  return sandbox;
}

/** At the top level, where the market pays best. */
function atMarket(): Exchange[] {
  const sandbox = createSandbox();
  const { town } = sandbox.game;
  raise(sandbox, 'market', TOP_LEVEL);
  return RESOURCE_IDS.flatMap((give) =>
    RESOURCE_IDS.filter((get) => get !== give).map((get) => {
      town.credit({ [give]: 100 });
      must(town.pay({ [get]: town.amount(get) }));
      return measure(sandbox, `market: ${give} for ${get}`, () =>
        town.dispatch({ type: 'exchange', give, get, amount: 100 }),
      );
    }),
  );
}

function refunds(): Exchange[] {
  const sandbox = gameWith({ blueprint: 1, goldenBlueprint: 1 });
  const [building, troop] = ['farm', 'infantry'] as const;
  return [
    ...[undefined, ...BLUEPRINT_IDS].flatMap((blueprint) => [
      measure(sandbox, `build, ${blueprint ?? 'paid'}`, ({ town }) =>
        town.dispatch({ type: 'build', building, blueprint }),
      ),
      measure(sandbox, `cancel building, ${blueprint ?? 'paid'}`, ({ town }) =>
        town.dispatch({ type: 'cancelOrder', building, level: 2 }),
      ),
    ]),
    measure(sandbox, 'recruit', ({ army }) => army.dispatch({ type: 'recruit', troop, count: 5 })),
    measure(sandbox, 'cancel training', ({ army }) =>
      army.dispatch({ type: 'cancelTraining', troop }),
    ),
    measure(sandbox, 'dismiss', ({ army }) => army.dispatch({ type: 'dismiss', soldiers: 5 })),
  ];
}

function coinsAtSeasonEnd(): Exchange {
  const sandbox = createSandbox();
  enterMine(sandbox);
  sandbox.game.mine.earnCoins(10_000);
  waitUntil(sandbox, seasonOf(sandbox).endsAt - 1);
  return measure(sandbox, 'coins at the season’s end', ({ mail }) => {
    sandbox.wait(1);
    return mail.dispatch({ type: 'claimAll' });
  });
}

function spareEgg(): Exchange {
  const sandbox = gameWith({ egg: 1 });
  withAllPets(sandbox);
  return measure(sandbox, 'spare egg', ({ pets }) => pets.dispatch({ type: 'hatch' }));
}

const repeatedly = (times: number, act: () => Result): Result =>
  range(times - 1).reduce((last) => (last.ok ? act() : last), act());

/** Every way to turn goods into other goods without digging, fishing or fighting. */
export const measureExchanges = (): Exchange[] => [
  ...atMarket(),
  ...refunds(),
  ...SUPPLY_IDS.map((item) =>
    measure(gameWith({ [item]: 1 }), `${item} to town`, ({ inventory }) =>
      inventory.dispatch({ type: 'sendToTown', item, count: 1 }),
    ),
  ),
  ...GEM_PACK_IDS.map((pack) =>
    measure(gameWith({ gems: 1000 }), `pack: ${pack}`, ({ mine }) =>
      mine.dispatch({ type: 'buyPack', pack }),
    ),
  ),
  coinsAtSeasonEnd(),
  ...DEPOSIT_IDS.map((item) =>
    measure(gameWith({ [item]: 1000 }), item, ({ inventory, mail }) => {
      must(inventory.dispatch({ type: 'openSafes' }));
      return mail.dispatch({ type: 'claimAll' });
    }),
  ),
  ...CHEST_IDS.map((chest) =>
    measure(
      gameWith({ [chest]: CHESTS_OPENED, key: CHESTS_OPENED * chests[chest].keys }),
      chest,
      ({ inventory }) =>
        repeatedly(CHESTS_OPENED, () => inventory.dispatch({ type: 'openChest', chest })),
    ),
  ),
  spareEgg(),
  ...[undefined, ...COPY_ITEMS].map((item) =>
    measure(
      gameWith(item ? { [item]: 1 } : {}),
      `run given up, ${item ?? 'plain'}`,
      ({ cards }) => {
        const extraCard = item && cardsFor(item, 'ilya')[0];
        must(cards.dispatch({ type: 'startRun', hero: 'ilya', extraCard }));
        return cards.dispatch({ type: 'abandon' });
      },
    ),
  ),
];
