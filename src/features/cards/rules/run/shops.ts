import { LARGEST_DECK } from '../../content/balance';
import { canEnchant } from '../copies';
import { NOT_NOW, type RoadRefusal } from './actions';
import { workOnCard } from './cardWork';
import { addCard, addRelic, changeCard, type Emit, pay, tellGains } from './gains';
import { roomRandom } from './offers';
import { cardPrice, enchantmentPrice, relicPrice, removalPrice } from './prices';
import type { Run } from './state';

// A refusal undoes the whole action, so each of these may pay last.

export function buyCard(run: Run, index: number, emit: Emit): RoadRefusal | undefined {
  if (run.stage.kind !== 'merchant') return NOT_NOW;
  const card = run.stage.cards[index];
  if (!card) return { code: 'notOnOffer' };
  if (run.deck.length >= LARGEST_DECK) return { code: 'deckFull' };
  run.stage.cards[index] = null;
  tellGains(emit, addCard(run, card));
  return pay(run, cardPrice(run, card));
}

export function buyRelic(run: Run, emit: Emit): RoadRefusal | undefined {
  if (run.stage.kind !== 'merchant') return NOT_NOW;
  const { relic } = run.stage;
  if (relic === null) return { code: 'notOnOffer' };
  // The relic may itself bring money or a discount, so this one pays first.
  const refusal = pay(run, relicPrice(run));
  run.stage.relic = null;
  tellGains(emit, addRelic(run, relic, roomRandom(run, 'relic')));
  return refusal;
}

export function buyRemoval(run: Run, copy: number, emit: Emit): RoadRefusal | undefined {
  if (run.stage.kind !== 'merchant') return NOT_NOW;
  if (run.stage.hasRemoved) return { code: 'notOnOffer' };
  const price = removalPrice(run);
  run.stage.hasRemoved = true;
  run.removals++;
  return pay(run, price) ?? workOnCard(run, 'remove', copy, emit);
}

export function enchant(
  run: Run,
  index: number,
  copy: number,
  emit: Emit,
): RoadRefusal | undefined {
  if (run.stage.kind !== 'enchanter') return NOT_NOW;
  const enchantment = run.stage.offers[index];
  if (!enchantment) return { code: 'notOnOffer' };
  const card = run.deck.find(({ id }) => id === copy);
  if (!card || !canEnchant(card, enchantment)) return { code: 'unfitCard' };
  run.stage.offers[index] = null;
  tellGains(emit, changeCard(card, { enchantment }));
  return pay(run, enchantmentPrice(run, enchantment));
}
