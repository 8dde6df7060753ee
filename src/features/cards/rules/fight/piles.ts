import { randomFrom } from '@/core/random';
import type { CardCopy } from '../copies';
import { type Bout, tell } from './bout';

export function shuffled({ fight }: Bout, cards: readonly CardCopy[]): CardCopy[] {
  fight.random = [...fight.random];
  return randomFrom(fight.random).shuffled(cards);
}

/** Whether there was anything to shuffle into an empty draw pile. */
export function refillDrawPile(bout: Bout): boolean {
  const { fight } = bout;
  if (fight.draw.length > 0 || fight.discard.length === 0) return false;
  fight.draw = shuffled(bout, fight.discard);
  fight.discard = [];
  tell(bout, { type: 'reshuffled' });
  return true;
}

export function drawTopCard(bout: Bout): 'drawn' | 'overflow' | 'empty' {
  const { fight } = bout;
  const card = fight.draw[0];
  if (!card) return 'empty';
  const slot = fight.hand.indexOf(null);
  fight.draw = fight.draw.slice(1);
  if (slot < 0) fight.discard = [...fight.discard, card];
  else fight.hand = fight.hand.with(slot, card);
  tell(bout, { type: 'cardDrawn', card, slot: slot < 0 ? null : slot });
  return slot < 0 ? 'overflow' : 'drawn';
}

export function takeFromHand({ fight }: Bout, slot: number): void {
  const hand = fight.hand.toSpliced(slot, 1);
  hand.push(null);
  fight.hand = hand;
}

export function putOnPile(bout: Bout, card: CardCopy, pile: 'discard' | 'exhaust'): void {
  bout.fight[pile] = [...bout.fight[pile], card];
  tell(bout, { type: 'cardPiled', card, pile });
}
