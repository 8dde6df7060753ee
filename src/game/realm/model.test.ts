import fc from 'fast-check';
import { expect, it } from 'vitest';
import { RESOURCE_IDS } from '@/core/resources';
import { SAVE_KEY } from '@/core/save/saveFile';
import { createMemoryStorage } from '@/core/save/storage';
import { createManualClock } from '@/core/time/deviceClock';
import { DAY, HOUR, MINUTE, SECOND } from '@/core/time/units';
import { headcount, joinTroops, TROOP_IDS, troopsOf, withoutTroops } from '@/core/troops';
import { BUILDING_IDS } from '@/features/town/content/buildings';
import { createSandbox } from '../sandbox';
import { campBeaten, hungerLooming, mixedArmy, raidAnnounced, withAlly } from '../scenarios/realm';

// Random play through two real games: one takes each absence whole, the other in pieces. The model
// is a ledger of soldiers, kept from the player's orders and the reported battles alone.

function savedAfter(...steps) {
  const sandbox = createSandbox();
  for (const step of steps) step(sandbox);
  return { text: sandbox.game.save.print(), now: sandbox.clock.now() };
}

function open({ text, now }) {
  const storage = createMemoryStorage();
  storage.write(SAVE_KEY, text);
  return createSandbox({ storage, clock: createManualClock(now) });
}

const STARTS = [
  savedAfter(),
  savedAfter(mixedArmy, withAlly, campBeaten),
  savedAfter(mixedArmy, raidAnnounced, ({ game }) =>
    game.army.dispatch({ type: 'setGarrison', soldiers: 30 }),
  ),
  savedAfter((sandbox) => hungerLooming(sandbox, MINUTE)),
];

const nth = (list, index) => list[index % list.length];
const enlistedIn = ({ army }) => joinTroops(army.roster().total, army.roster().recruits);
const statesOf = ({ town, army, world, inventory }) =>
  [town, army, world, inventory].map(({ store }) => store.getState());

function expectInvariants({ ledger, buried }, { whole, pieces, seen }) {
  const { town, army, world, save } = whole.game;
  const roster = army.roster();
  const marches = world.marches();

  const fallen = [...world.reports(), ...marches].filter(
    ({ id, battle }) => battle && !buried.has(id),
  );
  for (const { id, kind, battle } of fallen) {
    buried.add(id);
    Object.assign(
      ledger,
      withoutTroops(ledger, (kind === 'raid' ? battle.defender : battle.attacker).losses),
    );
  }
  const away = (test) => joinTroops(...marches.filter(test).map(({ survivors }) => survivors));
  const [gathering, marching] = [
    away(({ phase }) => phase === 'gathering'),
    away(({ phase }) => phase !== 'gathering'),
  ];
  const places = [
    roster.free,
    roster.garrison,
    roster.circle,
    roster.recruits,
    gathering,
    marching,
  ];
  expect(joinTroops(...places)).toEqual(ledger);
  expect(roster).toMatchObject({ gathering, marching });
  expect(Math.min(...places.flatMap(Object.values))).toBeGreaterThanOrEqual(0);

  const people = town.people();
  expect(people.total).toBe(people.civilians + headcount(ledger));
  expect(people.total).toBeLessThanOrEqual(people.housing);
  expect(people.civilians).toBeGreaterThanOrEqual(10);
  expect(Math.min(...RESOURCE_IDS.map(town.amount))).toBeGreaterThanOrEqual(0);
  expect(save.status.getState().kind).toBe('saved');
  expect(statesOf(pieces.game)).toEqual(statesOf(whole.game));

  for (const { outcome } of world.reports()) seen.add(outcome);
  seen.add(town.hunger().kind);
}

const command = (name, figures, run) =>
  fc.record(figures).map((values) => ({
    check: () => true,
    toString: () => `${name}(${JSON.stringify(values)})`,
    run: (model, real) => {
      run(values, real, model);
      expectInvariants(model, real);
    },
  }));

/** The same action in both games. `gain` is what it adds to the ledger if it is accepted. */
const order = (feature, figures, actionOf, gain = () => ({})) =>
  command(feature, figures, (values, { whole, pieces }, { ledger }) => {
    const action = actionOf(values, whole.game);
    const [gained, refusal] = [
      troopsOf(gain(values, whole.game)),
      whole.game[feature].whyNot(action),
    ];
    for (const { game, wait } of [whole, pieces]) {
      expect(game[feature].dispatch(action).refusal).toEqual(refusal);
      wait(0);
    }
    if (!refusal) Object.assign(ledger, joinTroops(ledger, gained));
  });

const index = fc.nat(99);
const troop = fc.constantFrom('infantry', ...TROOP_IDS);
const soldiers = fc.oneof(fc.nat(30), fc.record({ infantry: fc.nat(20), archers: fc.nat(1) }));
const duration = fc
  .constantFrom(SECOND, MINUTE, HOUR, DAY)
  .chain((unit) => fc.integer({ min: unit, max: 12 * unit }));

const sendTo = (...kinds) =>
  order('world', { index, soldiers }, (values, { world }) => ({
    type: 'send',
    target:
      nth(
        world
          .targets()
          .filter(({ kind }) => kinds.includes(kind))
          .slice(0, 3),
        values.index,
      )?.id ?? '',
    soldiers: values.soldiers,
  }));

const absence = command(
  'wait',
  { duration, cuts: fc.array(index, { maxLength: 5 }), reload: fc.boolean() },
  (values, real) => {
    let left = values.duration;
    for (const cut of values.cuts) {
      const piece = Math.floor((left * cut) / 100);
      left -= piece;
      if (cut % 2) real.pieces.wait(piece);
      else real.pieces = real.pieces.reopen(piece);
    }
    real.pieces.wait(left);
    if (values.reload) real.whole = real.whole.reopen(values.duration);
    else real.whole.wait(values.duration);
  },
);

const COMMANDS = [
  absence,
  absence,
  absence,
  sendTo('camp'),
  sendTo('camp'),
  order('world', { soldiers: fc.integer({ min: 8, max: 14 }) }, (values) => ({
    type: 'send',
    target: 'camp-1-2',
    ...values,
  })),
  sendTo('town'),
  sendTo('town', 'castle'),
  sendTo('point'),
  sendTo('rift'),
  order('world', { index }, (values, { world }) => ({
    type: 'recall',
    march: nth(world.marches(), values.index)?.id ?? 0,
  })),
  order('world', { soldiers }, (values) => ({ type: 'setLent', ...values })),
  order('world', { index: fc.nat(2) }, (values, { world }) => ({
    type: 'sendGift',
    neighbour: world.map.neighbours[values.index].id,
  })),
  order('army', { soldiers }, (values) => ({ type: 'setGarrison', ...values })),
  order(
    'army',
    { troop, count: fc.nat(15) },
    (values) => ({ type: 'recruit', ...values }),
    (values) => ({ [values.troop]: values.count }),
  ),
  order(
    'army',
    { troop },
    (values) => ({ type: 'cancelTraining', ...values }),
    (values, { army }) => ({ [values.troop]: -army.roster().recruits[values.troop] }),
  ),
  order(
    'army',
    { count: fc.nat(3) },
    ({ count }) => ({ type: 'dismiss', soldiers: { infantry: count } }),
    ({ count }) => ({ infantry: -count }),
  ),
  order('town', { building: fc.constantFrom(...BUILDING_IDS) }, (values) => ({
    type: 'build',
    ...values,
  })),
];

it('keeps every soldier in one place and every sum right, however the time is cut', () => {
  const seen = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom(...STARTS),
      fc.commands(COMMANDS, { maxCommands: 50, size: 'max' }),
      (start, commands) => {
        const real = { whole: open(start), pieces: open(start), seen };
        const { world } = real.whole.game;
        const buried = new Set([...world.reports(), ...world.marches()].map(({ id }) => id));
        const model = { ledger: enlistedIn(real.whole.game), buried };
        fc.modelRun(() => ({ model, real }), commands);
      },
    ),
    { seed: 7, numRuns: 40 },
  );
  // The play has to reach what the test is about.
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'won',
      'lost',
      'empty',
      'recalled',
      'gathered',
      'repelled',
      'plundered',
      'hungry',
    ]),
  );
});
