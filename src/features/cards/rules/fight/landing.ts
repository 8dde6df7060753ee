import { inOrder } from '../../content/entries';
import { rulesOf } from '../copies';
import { type Bout, tell } from './bout';
import { announce, applyEntries } from './entries';
import { addPower } from './powers';
import { nextStepOf, plan } from './schedule';
import { type DueOf, type Fight, HERO, isAlive, livingEnemies } from './state';

/** A card with no chosen target parries whoever acts in that second. */
const actingNow = (fight: Fight, target: number | null): number[] =>
  (target === null ? livingEnemies(fight) : [target]).filter(
    (who) => nextStepOf(fight, who)?.at === fight.second,
  );

export function landCard(bout: Bout, due: DueOf<'card'>): void {
  const { fight } = bout;
  const { card, target, playedAt, measured, echoes } = due;
  if (target !== null && !isAlive(fight, target)) {
    tell(bout, { type: 'cardFizzled', card, target });
    return announce(bout, 'fizzle');
  }
  const rules = rulesOf(card);
  const parried = rules.parry.length > 0 ? actingNow(fight, target) : [];
  const isParry = parried.length > 0;
  if (isParry) fight.parries++;
  tell(bout, { type: 'cardLanded', card, target, playedAt, measured, parried });
  if (rules.trigger)
    addPower(bout, { source: 'talent', id: card.template, upgraded: card.upgraded, owner: HERO });
  const entries = isParry ? inOrder([...rules.entries, ...rules.parry]) : rules.entries;
  applyEntries(bout, entries, { actor: HERO, chosen: target === null ? [] : [target], measured });
  if (isParry) announce(bout, 'parry', ...parried);
  if (rules.delay > rules.cast || echoes < rules.echoes) announce(bout, 'lateLanding');
  if (echoes > 0 && !fight.outcome)
    plan(bout, { ...due, at: fight.second + rules.delay, echoes: echoes - 1 });
}
