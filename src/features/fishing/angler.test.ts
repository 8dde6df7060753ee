import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SECOND } from '@/core/time/units';
import { createSandbox } from '@/game/sandbox';
import { at, doing, pastTheLesson, playingUntil, withBestGear } from '@/game/scenarios/fishing';
import { BOSS_IDS, BOSSES } from './content/bosses';
import { cueOf } from './rules/cast/cue';
import { priceOf } from './rules/fish';

const withBoss = doing({ type: 'force', forced: { boss: true } });

function fishingAfter(steps, seed = 'angler') {
  const sandbox = createSandbox({ seed });
  const { fishing } = sandbox.game;
  const { angler } = fishing;
  const heard = [];
  angler.events.onAny((event) =>
    heard.push({ ...event, at: angler.store.getState().fight?.seconds }),
  );
  [pastTheLesson, ...steps].forEach((step) => step(sandbox));
  const cast = angler.store.getState;
  const tap = () => ['release', 'press', 'release'].forEach(angler.input);
  return { ...sandbox, ...angler, fishing, cast, heard, tap, play: (step) => step(sandbox) };
}

describe('a catch', () => {
  it('goes through every phase, pays, and is still on the card after a reload', () => {
    const { fishing, store, play, cast, reopen } = fishingAfter([
      doing({ type: 'force', forced: { bite: true } }),
    ]);
    const phases = new Set();
    const caught = [];
    const coins = fishing.read().coins;
    store.subscribe(({ phase }) => phases.add(phase));
    fishing.links.on('caught', (event) => caught.push(event));
    play(playingUntil('landing'));
    const { fish } = cast().fight;
    expect([...phases].join(' ')).toMatch(/^charge cast (wait )?approach bite reel landing$/);
    expect(caught).toMatchObject([{ kg: fish.kg, price: priceOf(fish) }]);
    expect(reopen().game.fishing.read()).toMatchObject({
      card: fish,
      coins: coins + priceOf(fish),
    });
  });

  it('writes nothing during the fight, and a reload brings the same fish again', () => {
    const { game, play, cast, reopen } = fishingAfter([]);
    const before = game.fishing.read();
    play(playingUntil('run'));
    expect(game.fishing.read()).toBe(before);
    const later = reopen();
    playingUntil('bite')(later);
    expect(later.game.fishing.angler.store.getState().visitor.fish).toEqual(cast().fight.fish);
  });
});

describe('a lost fish names the mistake', () => {
  it('striking at a nibble', () => {
    const { advance, tap, cast } = fishingAfter([playingUntil('approach')]);
    advance(SECOND);
    tap();
    expect(cast().loss).toBe('early');
  });

  it('not striking', () => {
    const { advance, cast } = fishingAfter([playingUntil('bite')]);
    advance(SECOND);
    expect(cast().loss).toBe('late');
  });

  it.each([
    ['never letting go', [withBoss], () => true, /^snapped/],
    ['never reeling', [], () => false, /^slack$/],
    ['tapping', [withBoss], ({ holding, fight }) => !holding || fight.tension < 0.15, /^tooFar$/],
    ['too weak a rod', [at('ocean'), withBoss], undefined, /^outmatched$/],
  ])('%s', (_, steps, holds, loss) => {
    const { cast, fishing } = fishingAfter([...steps, playingUntil('lost', holds)]);
    expect(cast().loss).toMatch(loss);
    expect(fishing.read()).toMatchObject({ card: null, casts: 2 });
  });
});

it('an empty nibble leaves the line in the water, and it can be recalled', () => {
  const { advance, input, cast } = fishingAfter([playingUntil('leave')]);
  advance(1100);
  expect(cast()).toMatchObject({ phase: 'wait', loss: null });
  input('recall');
  expect(cast().phase).toBe('idle');
});

it('the assist setting gives longer to strike', () => {
  const { advance, tap, cast } = fishingAfter([
    doing({ type: 'setAssist', on: true }),
    playingUntil('bite'),
  ]);
  advance(SECOND);
  tap();
  expect(cast().phase).toBe('reel');
});

describe.each(BOSS_IDS)('%s', (boss) => {
  const { water, phases } = BOSSES[boss];
  const fought = () => fishingAfter([withBestGear, at(water), withBoss, playingUntil('landing')]);

  it('fights in three different phases, and gives each move away half a second ahead', () => {
    const { heard, fishing } = fought();
    const leads = heard.flatMap((event, index) => {
      if (event.type !== 'moved' || event.move === 'swim') return [];
      const tell = heard.slice(0, index).findLast(({ type }) => type === 'told');
      return [
        { isTrue: tell.move === event.move, isInTime: Math.abs(event.at - tell.at - 0.5) < 0.05 },
      ];
    });
    expect(new Set(phases).size).toBe(3);
    expect(heard.filter(({ type }) => type === 'rallied').map(({ stage }) => stage)).toEqual([
      1, 2,
    ]);
    expect(leads.length).toBeGreaterThan(0);
    expect(leads.filter(({ isTrue, isInTime }) => !isTrue || !isInTime)).toEqual([]);
    expect(fishing.read().card.species).toBe(boss);
  });
});

const presses = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 8, maxLength: 20 });
/** The longest span that is a whole number of frames at 30, 60 and 144 Hz. */
const BEAT = SECOND / 6;

it('the same input gives the same fight at 30, 60 and 144 Hz', () => {
  fc.assert(
    fc.property(fc.string(), presses, (seed, spans) => {
      const [slow, ...faster] = [30, 60, 144].map((hertz) => {
        const { input, advance, cast } = fishingAfter([withBoss, playingUntil('bite')], seed);
        return spans.map((beats, index) => {
          input(index % 2 === 0 ? 'press' : 'release');
          for (let frame = 0; frame < (beats * hertz) / 6; frame++) advance(SECOND / hertz);
          return cast();
        });
      });
      expect(slow[0].fight.seconds).toBeCloseTo((spans[0] * BEAT) / SECOND, 5);
      expect(faster).toEqual([slow, slow]);
    }),
    { seed: 3, numRuns: 8 },
  );
});

it('the warning shows for over a second before any snap', () => {
  let snaps = 0;
  fc.assert(
    fc.property(fc.string(), presses, (seed, spans) => {
      const { input, advance, cast } = fishingAfter([withBoss, playingUntil('bite')], seed);
      let warnedFor = 0;
      spans.forEach((beats, index) => {
        if (index > 0 && cast().phase !== 'reel') return;
        input(index % 2 === 0 ? 'press' : 'release');
        for (
          let frame = 0;
          frame < beats * (index % 2 === 0 ? 20 : 4) && cast().phase === 'reel';
          frame++
        ) {
          warnedFor = cueOf(cast()) === 'strain' ? warnedFor + BEAT / 10 : 0;
          advance(BEAT / 10);
        }
      });
      const snapped = Boolean(cast().loss?.startsWith('snapped'));
      snaps += Number(snapped);
      expect(snapped ? warnedFor : Infinity).toBeGreaterThan(1.1 * SECOND);
    }),
    { seed: 4, numRuns: 15 },
  );
  expect(snaps).toBeGreaterThan(5);
});

describe('an interruption', () => {
  it('holds a fight still until the next press', () => {
    const { input, advance, cast } = fishingAfter([withBoss, playingUntil('strain', () => true)]);
    advance(SECOND);
    input('interrupt');
    const { fight } = cast();
    advance(60 * SECOND);
    expect(cast().fight).toEqual(fight);
    input('press');
    advance(SECOND);
    expect(cast()).toMatchObject({ phase: 'reel', fight: { frozen: false } });
  });

  it('has a biting fish approach again', () => {
    const { input, cast, play } = fishingAfter([playingUntil('bite')]);
    const { fish } = cast().visitor;
    input('interrupt');
    expect(cast()).toMatchObject({ phase: 'approach', age: 0 });
    play(playingUntil('swim'));
    expect(cast().fight.fish).toBe(fish);
  });

  it('drops a swing without casting', () => {
    const { input, cast } = fishingAfter([playingUntil('charge')]);
    input('interrupt');
    input('release');
    expect(cast().phase).toBe('idle');
  });

  it('by the shop lets nobody sail away from a hooked fish', () => {
    const { fishing } = fishingAfter([at('lakes'), playingUntil('swim')]);
    expect(fishing.whyNot({ type: 'travel', water: 'river' })).toEqual({ code: 'fishOn' });
  });
});
