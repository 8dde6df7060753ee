import { LARGEST_DECK, SMALLEST_DECK } from '../../content/balance';
import type { CardWork } from '../../content/boons';
import { canUpgrade, type CardCopy, rulesOf, sampleOf } from '../copies';
import type { RoadRefusal } from './actions';
import { addCard, changeCard, type Emit, removeCard, tellGains } from './gains';
import { findableCards, roomRandom } from './offers';
import { type Gain, heroOf, type Run } from './state';

const UNFIT: RoadRefusal = { code: 'unfitCard' };

function whyUnfit(run: Run, work: CardWork, card: CardCopy): RoadRefusal | undefined {
  switch (work) {
    case 'upgrade':
      return canUpgrade(card) ? undefined : UNFIT;
    case 'remove':
      return run.deck.length > SMALLEST_DECK ? undefined : { code: 'deckTooSmall' };
    case 'duplicate':
      return run.deck.length < LARGEST_DECK ? undefined : { code: 'deckFull' };
    case 'ahead':
      return rulesOf(card).flags.includes('ahead') ? UNFIT : undefined;
    case 'transform':
      return undefined;
  }
}

export const cardsFitFor = (run: Run, work: CardWork): CardCopy[] =>
  run.deck.filter((card) => !whyUnfit(run, work, card));

export function whyNoCardFits(run: Run, work: CardWork): RoadRefusal | undefined {
  const reasons = run.deck.map((card) => whyUnfit(run, work, card));
  return reasons.every(Boolean) ? reasons[0] : undefined;
}

function perform(run: Run, work: CardWork, card: CardCopy): Gain[] {
  switch (work) {
    case 'upgrade':
      return changeCard(card, { upgraded: true });
    case 'remove':
      return removeCard(run, card);
    case 'duplicate':
      return addCard(run, card);
    case 'ahead':
      return changeCard(card, { addedFlags: [...card.addedFlags, 'ahead'] });
    case 'transform': {
      const others = findableCards(heroOf(run)).filter((id) => id !== card.template);
      const sample = sampleOf(roomRandom(run, work).pick(others), card.upgraded);
      return [...removeCard(run, card), ...addCard(run, sample)];
    }
  }
}

export function workOnCard(
  run: Run,
  work: CardWork,
  copy: number,
  emit: Emit,
): RoadRefusal | undefined {
  const card = run.deck.find(({ id }) => id === copy);
  if (!card) return UNFIT;
  const refusal = whyUnfit(run, work, card);
  if (!refusal) tellGains(emit, perform(run, work, card));
  return refusal;
}
