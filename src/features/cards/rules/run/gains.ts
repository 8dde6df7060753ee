import { clamp } from '@/core/geometry';
import type { Random } from '@/core/random';
import { LARGEST_DECK, MERCHANT } from '../../content/balance';
import type { Boon } from '../../content/boons';
import { isRelicId, RELICS } from '../../content/relics';
import { canUpgrade, type CardCopy, sampleOf } from '../copies';
import type { RoadEvent, RoadRefusal } from './actions';
import { offerRelic } from './offers';
import type { Gain, Run } from './state';

// These change a run's draft, and answer with what the player should be shown.

export type Emit = (event: RoadEvent) => void;

export function tellGains(emit: Emit, gains: Gain[]): Gain[] {
  for (const gain of gains) emit({ type: 'gained', gain });
  return gains;
}

/** Outlives the draft that the card is part of. */
export const detached = (card: CardCopy): CardCopy => ({
  ...card,
  addedFlags: [...card.addedFlags],
});

export function addCard(run: Run, sample: CardCopy): Gain[] {
  if (run.deck.length >= LARGEST_DECK) return [];
  const card = { ...detached(sample), id: run.nextCopyId++ };
  run.deck.push(detached(card));
  return [{ kind: 'card', card }];
}

export function changeCard(card: CardCopy, changes: Partial<CardCopy>): Gain[] {
  return [{ kind: 'changed', card: detached(Object.assign(card, changes)) }];
}

export function removeCard(run: Run, card: CardCopy): Gain[] {
  run.deck = run.deck.filter(({ id }) => id !== card.id);
  return [{ kind: 'removed', card: detached(card) }];
}

export function addRelic(run: Run, id: string, random: Random): Gain[] {
  run.relics.push(id);
  const relic = isRelicId(id) ? RELICS[id] : undefined;
  const boons = relic && 'after' in relic && relic.after === 'found' ? relic.boons : [];
  return [{ kind: 'relic', relic: id }, ...grant(run, boons, random)];
}

export function pay(run: Run, price: number): RoadRefusal | undefined {
  if (run.money < price) return { code: 'notEnoughMoney', missing: price - run.money };
  run.money -= price;
  return undefined;
}

/** Nothing on the road takes the last point of HP. */
function adjust(run: Run, kind: 'hp' | 'maxHp' | 'money', asked: number): Gain[] {
  const before = run[kind];
  run[kind] = clamp(before + asked, kind === 'money' ? 0 : 1, kind === 'hp' ? run.maxHp : Infinity);
  const amount = run[kind] - before;
  if (kind === 'maxHp') run.hp = Math.min(run.maxHp, run.hp + Math.max(0, amount));
  return amount === 0 ? [] : [{ kind, amount }];
}

function grantOne(run: Run, boon: Boon, random: Random): Gain[] {
  switch (boon.kind) {
    case 'hp':
    case 'maxHp':
    case 'money':
      return adjust(run, boon.kind, boon.amount);
    case 'card':
      return addCard(run, sampleOf(boon.card));
    case 'upgradeRandom':
      return random
        .shuffled(run.deck.filter(canUpgrade))
        .slice(0, boon.amount)
        .flatMap((card) => changeCard(card, { upgraded: true }));
    case 'relic': {
      const id = offerRelic(run, random);
      return id ? addRelic(run, id, random) : adjust(run, 'money', MERCHANT.relicPrice);
    }
    default:
      return [];
  }
}

/** Boons that open a screen are left for the event to follow up. */
export const grant = (run: Run, boons: readonly Boon[], random: Random): Gain[] =>
  boons.flatMap((boon) => grantOne(run, boon, random));
