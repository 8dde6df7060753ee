import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { HERO_IDS } from '../../content/ids';
import { sensibleBot } from '../bot/bots';
import { LONGEST_LOG, runSchema } from '../run/state';
import { freshRun, take, wander } from '../testing/runs';
import { codeOf, printReplay, readReplay } from './code';
import { playBack } from './playback';
import { RECORDED_CODE } from '../testing/recorded';

const ended = (run) => (run.stage.kind === 'over' ? run : take(run, { type: 'abandon' }));
const replayed = (code) => playBack(readReplay(code).value)?.steps.at(-1).run;

const code = codeOf(ended(wander(freshRun({ seed: 'Жар-птица 🔥' }), 60).at(-1)));
const { value: replay } = readReplay(code);

describe('a replay', () => {
  it('of any run ends in the same state', () => {
    const options = fc.record({
      hero: fc.constantFrom(...HERO_IDS),
      mode: fc.constantFrom('tale', 'tale', 'legend'),
      difficulty: fc.nat(5),
      seed: fc.string({ unit: 'binary', maxLength: 80, size: 'max' }),
      bonuses: fc.record(
        { upgrades: fc.nat(12), extraCard: fc.constant('pie') },
        { requiredKeys: [] },
      ),
    });
    const property = fc.property(options, (chosen) => {
      const run = ended(wander(freshRun(chosen), 250).at(-1));
      expect(v.is(runSchema, run)).toBe(true);
      expect(replayed(codeOf(run))).toEqual(run);
    });
    fc.assert(property, { seed: 3, numRuns: 10 });
  });

  it('of a journey past a boss, shifts included, is short and exact', () => {
    const start = take(
      freshRun({ hero: 'vasilisa' }),
      { type: 'enterRoom', column: 4 },
      { type: 'shift', from: 0, to: 6 },
    );
    const run = ended(wander(start, 400, sensibleBot).at(-1));
    expect(run.tally.bosses).toBeGreaterThan(0);
    expect(codeOf(run).length).toBeLessThan(1000);
    expect(replayed(codeOf(run))).toEqual(run);
  });

  it('recorded under this RULES_VERSION still plays; if not, raise the version and record anew', () => {
    expect(replayed(RECORDED_CODE)?.stage).toEqual({ kind: 'over', ending: 'won' });
  });

  it('from other rules gives its summary and seed, but does not play', () => {
    const { value } = readReplay(
      printReplay({ ...replay, setup: { ...replay.setup, rules: 99, hero: 'dobrynya' } }),
    );
    expect(value).toMatchObject({
      setup: { seed: 'Жар-птица 🔥', hero: 'dobrynya' },
      result: replay.result,
    });
    expect(playBack(value)).toBeUndefined();
  });

  it('does not play if its actions don’t lead to its result', () => {
    expect(playBack(replay)).toBeDefined();
    expect(playBack({ ...replay, result: { ...replay.result, spoils: 9999 } })).toBeUndefined();
    expect(playBack({ ...replay, log: replay.log.slice(0, -1) })).toBeUndefined();
  });

  it('is given up, and the run goes on, when there are too many actions to keep', () => {
    const long = {
      ...take(freshRun(), { type: 'enterRoom', column: 4 }),
      log: 'q'.repeat(LONGEST_LOG),
    };
    const run = take(long, { type: 'wait' }, { type: 'abandon' });
    expect(run.log).toBeNull();
    expect(readReplay(codeOf(run)).value.result.ending).toBe('abandoned');
  });
});

describe('a pasted code', () => {
  it.each([
    ['wrapped', code.replaceAll(/.{40}/g, '$&\r\n')],
    ['quoted in a reply', code.replaceAll(/.{1,40}/g, '> $&\n')],
    ['spaced', code.replaceAll(/.{5}/g, '$& \u00a0')],
    ['in curly quotes', `“${code}”`],
    ['after a byte-order mark', `\uFEFF${code}`],
    ['in a chat message', `I beat the Dark Forest. Смотри: ${code} see you there.`],
    ['capitalised by a phone', `D${code.slice(1)}`],
  ])('reads the same %s', (_, text) => {
    expect(readReplay(text)).toEqual({ ok: true, value: replay });
  });

  it.each([
    ['emptyCode', ' \n'],
    ['notAReplay', '{"format":1}'],
    ['notAReplay', '\u0089PNG\r\n'],
    ['codeTooLong', code.repeat(1000)],
    ['codeDamaged', code.replace(/\.(.)/, '.Z$1')],
  ])('is refused as %s', (refusal, text) => {
    expect(readReplay(text)).toEqual({ ok: false, refusal: { code: refusal } });
  });

  it('is known to be cut off, wherever the cut is', () => {
    for (let length = 'darkforest.'.length; length < code.length; length++) {
      expect(readReplay(code.slice(0, length)).refusal).toEqual({ code: 'codeCutOff' });
    }
  });
});
