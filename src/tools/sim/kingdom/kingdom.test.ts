import { beforeAll, describe, expect, it } from 'vitest';
import { HOUR } from '@/core/time/units';
import { createSandbox } from '@/game/sandbox';
import { measureExchanges } from './exchanges';
import { gainfulExchanges } from './ledger';
import { makeRounds } from './rounds';

describe('the exchanges', () => {
  let exchanges;
  beforeAll(() => void (exchanges = measureExchanges()));

  const richer = (name, good, factor) =>
    exchanges.map((exchange) => {
      const { change } = exchange;
      if (exchange.name !== name) return exchange;
      return { name, change: { ...change, [good]: (change[good] ?? 1) * factor } };
    });

  it('make nothing from nothing', () => {
    expect(gainfulExchanges(exchanges)).toEqual([]);
  });

  it.each([
    ['market: wood for gold', 'town gold', 1.5],
    ['pack: cartload', 'mineCoins', 2],
    ['cancel training', 'town food', 1.1],
    ['run given up, plain', 'town gold', 5],
  ])('would, if "%s" gave more %s', (name, good, factor) => {
    const gainful = gainfulExchanges(richer(name, good, factor));
    expect(gainful).not.toEqual([]);
  });
});

it('a reload between visits makes no difference', () => {
  const [open, closed] = [createSandbox(), createSandbox()];
  [open, closed].forEach(makeRounds);
  open.wait(5 * HOUR);
  const reopened = closed.reopen(5 * HOUR);
  [open, reopened].forEach(makeRounds);
  expect(JSON.parse(reopened.game.save.print())).toEqual(JSON.parse(open.game.save.print()));
  expect(open.game.tale.read().claimed.length).toBeGreaterThanOrEqual(3);
});
