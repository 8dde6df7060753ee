import type { Entry } from '../../content/entries';
import type { Occasion } from '../../content/triggers';
import { type Bout, tell } from './bout';
import { amountOf } from './formulas';
import { drawTopCard, refillDrawPile } from './piles';
import { triggerOf } from './powers';
import { type Fight, fighterAt, HERO, isAlive, livingEnemies, type Power } from './state';
import { cleanse, gainStatus, hasten, stagger } from './statuses';
import { bleed, gainBlock, heal, type Hit, shatterBlock, takeHit } from './vitals';

export interface Deed {
  readonly actor: number;
  readonly chosen: readonly number[];
  readonly measured: number;
}

export function receiversOf(fight: Fight, { target }: Entry, deed: Deed): readonly number[] {
  if (target === 'all') return livingEnemies(fight);
  return target === 'self' ? [deed.actor] : deed.chosen;
}

/** Every number comes from the statuses as they stood at the start, as the text promised. */
export function applyEntries(bout: Bout, entries: readonly Entry[], deed: Deed): void {
  const { fight } = bout;
  const start = { fighters: fight.fighters };
  const actor = fighterAt(start, deed.actor);
  for (const entry of entries) {
    for (let hit = 0; hit < entry.hits; hit++) {
      for (const who of receiversOf(fight, entry, deed)) {
        if (fight.outcome || !(bout.triggered || isAlive(fight, deed.actor))) return;
        if (!isAlive(fight, who)) continue;
        const receiver = fighterAt(start, who);
        const amount = bout.triggered
          ? entry.amount
          : amountOf(entry, { actor, receiver, measured: deed.measured });
        applyEntry(bout, entry, { by: deed.actor, who, amount });
      }
    }
  }
}

function applyEntry(bout: Bout, { kind }: Entry, hit: Hit): void {
  const { who, amount } = hit;
  switch (kind) {
    case 'damage':
      return strike(bout, hit);
    case 'block':
      return gainBlock(bout, who, amount);
    case 'heal':
      return heal(bout, who, amount);
    case 'bleed':
      return payHp(bout, who, amount);
    case 'shatter':
      return shatterBlock(bout, who);
    case 'cleanse':
      return cleanse(bout, who);
    case 'stagger':
      return stagger(bout, who, amount) ? announce(bout, 'stagger', who) : undefined;
    case 'hasten':
      return hasten(bout, amount);
    case 'draw':
      return drawCards(bout, amount);
    default:
      return gainStatus(bout, who, kind, amount);
  }
}

function strike(bout: Bout, hit: Hit): void {
  const { by, who, amount } = hit;
  const before = fighterAt(bout.fight, who);
  takeHit(bout, hit);
  const { hp } = fighterAt(bout.fight, who);
  if (hp === 0) {
    announce(bout, 'ownDeath', who);
    announce(bout, 'enemyDeath');
    return;
  }
  // Hits from triggers get no answer, or two thorny fighters would trade them without end.
  if (!bout.triggered) {
    if (who !== HERO) announce(bout, 'enemyHit', who);
    else announce(bout, 'heroHit', by);
    if (who === HERO && amount > 0 && amount <= before.block) announce(bout, 'heroUnhurt', by);
  }
  if (hp < before.hp && hp * 2 <= before.maxHp) announceHalf(bout, who);
}

function payHp(bout: Bout, who: number, amount: number): void {
  const before = fighterAt(bout.fight, who);
  bleed(bout, who, amount);
  const { hp } = fighterAt(bout.fight, who);
  if (hp < before.hp && hp * 2 <= before.maxHp) announceHalf(bout, who);
}

function announceHalf(bout: Bout, who: number): void {
  if (who === HERO) announce(bout, 'heroHalf');
  else announce(bout, 'enemyHalf', who);
}

export function drawCards(bout: Bout, amount: number): void {
  for (let drawn = 0; drawn < amount && !bout.fight.outcome; drawn++) {
    if (refillDrawPile(bout)) announce(bout, 'shuffle');
    if (drawTopCard(bout) === 'overflow') announce(bout, 'overflow');
  }
}

export function firePower(
  bout: Bout,
  power: Power,
  entries: readonly Entry[],
  enemy?: number,
): void {
  const wasTriggered = bout.triggered;
  const opponent = power.owner === HERO ? enemy : HERO;
  bout.triggered = true;
  tell(bout, { type: 'triggered', power });
  applyEntries(bout, entries, {
    actor: power.owner,
    chosen: opponent === undefined ? [] : [opponent],
    measured: 0,
  });
  bout.triggered = wasTriggered;
}

/** The hero's powers hear every occasion once; an enemy's, all but those about other enemies. */
export function announce(bout: Bout, occasion: Occasion, ...enemies: number[]): void {
  const { fight } = bout;
  for (let index = 0; index < fight.powers.length && !fight.outcome; index++) {
    const power = fight.powers[index];
    const trigger = power && triggerOf(power);
    if (!power || trigger?.on !== occasion) continue;
    const { owner } = power;
    if (owner !== HERO && enemies.length > 0 && !enemies.includes(owner)) continue;
    if (!isAlive(fight, owner) && occasion !== 'ownDeath') continue;
    const count = power.count + 1;
    fight.powers = fight.powers.with(index, { ...power, count });
    const isDue = 'nth' in trigger ? count % trigger.nth === 0 : count === 1 || !trigger.once;
    if (isDue) firePower(bout, power, trigger.entries, enemies[0]);
  }
}
