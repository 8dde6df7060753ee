import { DAY, MINUTE } from '@/core/time/units';
import {
  LURE_IDS,
  LURE_PARTS,
  ROD_IDS,
  ROD_PARTS,
  TOP_LEVEL,
} from '@/features/fishing/content/gear';
import { SPECIES, SPECIES_IDS, SPECIES_IN } from '@/features/fishing/content/species';
import { VARIANT_IDS } from '@/features/fishing/content/variants';
import { WATER_IDS, type WaterId, WATERS } from '@/features/fishing/content/waters';
import type { FishingAction } from '@/features/fishing/rules/actions';
import { type Cue, cueOf } from '@/features/fishing/rules/cast/cue';
import type { Cast } from '@/features/fishing/rules/cast/state';
import type { Fish } from '@/features/fishing/rules/fish';
import type { Step } from '../sandbox';

const FRAME = 25;
const LONGEST_PLAY = 10 * MINUTE;
const HOLD_AT: readonly Cue[] = ['idle', 'bite', 'frozen', 'swim', 'rush', 'slack', 'far'];
const EASE_OFF_AT = 0.72;
const EASED = 0.4;

export const doing =
  (...actions: readonly FishingAction[]): Step =>
  ({ game }) =>
    actions.forEach((action) => game.fishing.dispatch(action));

export const withCoins = (coins: number): Step => doing({ type: 'grantCoins', coins });

/** Leaves the catch card open. */
export const landed = (fish: Fish): Step =>
  doing({ type: 'land', landing: { fish, power: 1, flawless: true } });

export const caught =
  (...fishes: readonly Fish[]): Step =>
  (sandbox) =>
    fishes.forEach((fish) => {
      landed(fish)(sandbox);
      doing({ type: 'closeCard' })(sandbox);
    });

export const pastTheLesson = caught({ species: 'roach', variant: 'plain', kg: 0.2 });

export const at = (water: WaterId): Step =>
  doing(
    { type: 'grantCoins', coins: WATERS[water].price },
    { type: 'unlockWater', water },
    { type: 'travel', water },
  );

/** The last rod and lure with every upgrade, and the lantern. */
export const withBestGear: Step = (sandbox) => {
  const [rod = 'hazel', lure = 'worm'] = [ROD_IDS.at(-1), LURE_IDS.at(-1)];
  withCoins(1_000_000)(sandbox);
  doing({ type: 'buyRod', rod }, { type: 'buyLure', lure }, { type: 'buyLantern' })(sandbox);
  for (let level = 0; level < TOP_LEVEL; level++) {
    for (const part of ROD_PARTS) doing({ type: 'upgradeRod', rod, part })(sandbox);
    for (const part of LURE_PARTS) doing({ type: 'upgradeLure', lure, part })(sandbox);
  }
};

const specimen = (species: (typeof SPECIES_IDS)[number], index: number): Fish => ({
  species,
  variant: VARIANT_IDS[index % VARIANT_IDS.length] ?? 'plain',
  kg: SPECIES[species].maxKg,
});

/** Three days in: the river's page is full, the lakes are open, and there are coins to spend. */
export const seasoned: Step = (sandbox) => {
  for (let day = 0; day < 3; day++) {
    sandbox.wait(DAY);
    doing({ type: 'checkIn' })(sandbox);
  }
  caught(...SPECIES_IN.river.map(specimen))(sandbox);
  at('lakes')(sandbox);
  caught(...SPECIES_IN.lakes.slice(0, 4).map(specimen))(sandbox);
  doing(
    { type: 'grantCoins', coins: 14_000 },
    { type: 'buyLantern' },
    { type: 'buyRod', rod: 'birch' },
    { type: 'upgradeRod', rod: 'birch', part: 'line' },
    { type: 'upgradeLure', lure: 'worm', part: 'bite' },
  )(sandbox);
};

/** One fish from each water is in the aquarium, and a slot is free. */
export const withAquarium: Step = (sandbox) =>
  WATER_IDS.flatMap((water) => SPECIES_IN[water].slice(-2, -1)).forEach((species, index) => {
    landed(specimen(species, index * 2))(sandbox);
    doing({ type: 'keepCatch' }, { type: 'closeCard' })(sandbox);
  });

function heedsCues(cast: Cast): boolean {
  const cue = cueOf(cast);
  if (cue === 'charge') return cast.power < 1;
  if (cue === 'idle' && cast.holding) return false;
  return HOLD_AT.includes(cue) && (cast.fight?.tension ?? 0) < (cast.holding ? EASE_OFF_AT : EASED);
}

/** Fishes until the screen would show `cue`. In a fight, `holds` may take over the finger. */
export const playingUntil =
  (cue: Cue, holds: (cast: Cast) => boolean = heedsCues): Step =>
  ({ game: { fishing } }) => {
    const { store, input, advance } = fishing.angler;
    for (let played = 0; played < LONGEST_PLAY; played += FRAME) {
      const cast = store.getState();
      if (cueOf(cast) === cue) return;
      const wanted = cast.phase === 'reel' ? holds(cast) : heedsCues(cast);
      if (wanted !== cast.holding) input(wanted ? 'press' : 'release');
      advance(FRAME);
    }
    throw new Error(`The cast never came to "${cue}"`);
  };
