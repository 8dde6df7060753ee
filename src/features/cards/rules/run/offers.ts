import { range } from '@/core/collections';
import { type Random, type RandomState, randomFrom, seedStream } from '@/core/random';
import { UPGRADED_OFFER_CHANCE } from '../../content/balance';
import { CARD_FAMILIES, type CardId, CARDS } from '../../content/cards/catalog';
import { RARITIES, type Rarity } from '../../content/cards/define';
import { HEROES } from '../../content/heroes';
import type { HeroId } from '../../content/ids';
import { type Relic, RELIC_IDS, type RelicId, RELICS } from '../../content/relics';
import { type CardCopy, sampleOf } from '../copies';
import type { Run } from './state';

/** Each room has streams of its own, so one seed offers the same to all who come to that room. */
export const roomStream = ({ setup, land, path, bossDefeats }: Run, purpose: string): RandomState =>
  seedStream(setup.seed, land, path.length, path.at(-1) ?? 0, bossDefeats, purpose);

export const roomRandom = (run: Run, purpose: string): Random =>
  randomFrom(roomStream(run, purpose));

/** The cards that a hero can find: all of their own but those they start with. */
export const findableCards = (hero: HeroId): CardId[] =>
  CARD_FAMILIES[hero].filter((id) => !HEROES[hero].deck.includes(id));

export interface Offer {
  readonly pool: readonly CardId[];
  readonly count: number;
  readonly weights: Readonly<Partial<Record<Rarity, number>>>;
}

/** No two alike. Once the asked rarities run out, the rarest that is left fills in. */
export function offerCards(run: Run, random: Random, { pool, count, weights }: Offer): CardCopy[] {
  let left = pool;
  const leftOf = (rarity: Rarity): CardId[] =>
    left.filter((id) => CARDS[id].plain.rarity === rarity);
  return range(Math.min(count, pool.length)).map(() => {
    const stocked = RARITIES.filter((rarity) => leftOf(rarity).length > 0);
    const asked = stocked.filter((rarity) => weights[rarity]);
    const rarity = random.weighted(
      asked.length > 0 ? asked : stocked.slice(-1),
      (one) => weights[one] || 1,
    );
    const id = random.pick(leftOf(rarity));
    left = left.filter((other) => other !== id);
    return sampleOf(id, random.chance(run.land * UPGRADED_OFFER_CHANCE));
  });
}

const isHeirloom = (id: RelicId): boolean =>
  Object.values(HEROES).some(({ relic }) => relic === id);

const findableRelics = (run: Run, random: Random): RelicId[] =>
  random.shuffled(RELIC_IDS).filter((id) => !isHeirloom(id) && !run.relics.includes(id));

export const offerRelic = (run: Run, random: Random): RelicId | undefined =>
  findableRelics(run, random)[0];

const bringsOnlyMoney = (relic: Relic): boolean =>
  'boons' in relic && relic.boons.every(({ kind }) => kind === 'money');

/** Silver for silver is no trade. */
export const relicForSale = (run: Run, random: Random): RelicId | undefined =>
  findableRelics(run, random).find((id) => !bringsOnlyMoney(RELICS[id]));
