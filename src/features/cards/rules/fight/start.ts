import type { RandomState } from '@/core/random';
import { DRAW_SECONDS, type FightKind, HAND_SLOTS, OPENING_HAND } from '../../content/balance';
import type { Difficulty } from '../../content/difficulties';
import type { Encounter } from '../../content/encounters';
import { ENEMIES } from '../../content/enemies/catalog';
import type { EnemyId } from '../../content/ids';
import { type CardCopy, rulesOf } from '../copies';
import { openBout } from './bout';
import { announce, drawCards } from './entries';
import type { FightEvent } from './events';
import { shuffled } from './piles';
import { addPower } from './powers';
import { plan } from './schedule';
import { type Fight, type Fighter, HERO, NO_STATUSES } from './state';
import { stepAt } from './steps';

export interface FightSetup {
  readonly hero: Pick<Fighter, 'id' | 'hp' | 'maxHp'>;
  readonly deck: readonly CardCopy[];
  readonly relics: readonly string[];
  readonly enemies: Encounter;
  readonly kind: FightKind;
  readonly difficulty: Difficulty;
  readonly random: RandomState;
}

const spawn = ({ id, hp, maxHp }: FightSetup['hero'], strength = 0, resistance = 0): Fighter => ({
  id,
  hp,
  maxHp,
  block: 0,
  statuses: { ...NO_STATUSES, strength },
  step: 0,
  resistance,
});

function spawnEnemy(id: EnemyId, { kind, difficulty }: FightSetup): Fighter {
  const hp = Math.round((ENEMIES[id].hp * difficulty.enemyHpPercent) / 100);
  const strength = difficulty.enemyStrength + (kind === 'fight' ? 0 : difficulty.leaderStrength);
  return spawn({ id, hp, maxHp: hp }, strength, ENEMIES[id].resistance);
}

const isAhead = (card: CardCopy): boolean => rulesOf(card).flags.includes('ahead');

export function startFight(setup: FightSetup, events?: FightEvent[]): Fight {
  const { hero, deck, relics, enemies, difficulty, random } = setup;
  const bout = openBout(
    {
      second: 0,
      outcome: null,
      fighters: [spawn(hero), ...enemies.map((id) => spawnEnemy(id, setup))],
      schedule: [],
      powers: [],
      hand: Array.from({ length: HAND_SLOTS }, () => null),
      draw: [],
      discard: [],
      exhaust: [],
      streak: 0,
      parries: 0,
      random,
    },
    events,
  );
  const cards = shuffled(bout, deck);
  bout.fight.draw = [...cards.filter(isAhead), ...cards.filter((card) => !isAhead(card))];

  plan(bout, { kind: 'draw', at: DRAW_SECONDS });
  plan(bout, { kind: 'blockDecay', at: 1 });
  addPower(bout, { source: 'fury', id: 'fury', owner: HERO });
  for (const id of relics) addPower(bout, { source: 'relic', id, owner: HERO });
  enemies.forEach((id, index) => {
    const who = index + 1;
    // A pack sets off one second apart, so that its blows have gaps to play into.
    const twinsBefore = enemies.slice(0, index).filter((other) => other === id).length;
    const at = Math.max(1, stepAt(id, 0).wait - difficulty.headStart) + twinsBefore;
    plan(bout, { kind: 'step', at, who });
    addPower(bout, { source: 'trait', id, owner: who });
  });

  drawCards(bout, OPENING_HAND);
  announce(bout, 'start');
  return bout.fight;
}
