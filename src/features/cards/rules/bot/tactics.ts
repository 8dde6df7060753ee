import { DRAW_SECONDS } from '../../content/balance';
import { type CardCopy, rulesOf } from '../copies';
import { change, openBout } from '../fight/bout';
import { triggerOf } from '../fight/powers';
import { act, type FightAction } from '../fight/reducer';
import { type Fight, fighterAt, HERO } from '../fight/state';
import { advance } from '../fight/stopwatch';
import { targetsOf } from '../queries/faces';
import { entriesWorth, SECOND_WORTH, triggerWorth } from './worth';

const HORIZON = 8;
const FIRST_MOVES_KEPT = 3;
const SPARE_HP = 1000;
const USEFUL_CARDS = 8;

/** In points of damage. */
const WORTH = {
  hp: 1.6,
  livingEnemy: 8,
  card: 2.5,
  curse: -3,
  vulnerable: 2.5,
  delay: 1.5,
  outcome: 500,
};
/** For each point of HP that the enemies have left. */
const LASTING_WORTH = { strength: 0.075, toughness: 0.05, enemyStrength: 0.05, talent: 0.012 };

/** Wait, and one play for each unlike card among `known`, at each of its targets. */
function movesIn(fight: Fight, known: Fight['hand']): FightAction[] {
  const moves: FightAction[] = [];
  const tried: CardCopy[] = [];
  fight.hand.forEach((card, slot) => {
    if (!card || !known.includes(card) || tried.some((other) => rulesOf(other) === rulesOf(card)))
      return;
    tried.push(card);
    const targets = targetsOf(fight, slot);
    if (targets.length === 0) moves.push({ type: 'play', slot });
    for (const target of targets) moves.push({ type: 'play', slot, target });
  });
  return [...moves, { type: 'wait' }];
}

function after(fight: Fight, move: FightAction): Fight {
  const bout = openBout(fight);
  act(bout, move);
  return bout.fight;
}

function idleUntil(fight: Fight, second: number): Fight {
  const bout = openBout(fight);
  const { hp, maxHp } = fighterAt(fight, HERO);
  change(bout, HERO, { hp: hp + SPARE_HP, maxHp: maxHp + SPARE_HP });
  advance(bout, second - fight.second);
  return bout.fight;
}

/** What will still be of use after the horizon. */
function lastingWorth(later: Fight, enemyHp: number): number {
  const { strength, toughness } = fighterAt(later, HERO).statuses;
  let share = strength * LASTING_WORTH.strength + toughness * LASTING_WORTH.toughness;
  for (const power of later.powers) {
    const trigger = power.source === 'talent' ? triggerOf(power) : undefined;
    if (trigger) share += triggerWorth(trigger) * LASTING_WORTH.talent;
  }
  let worth = share * enemyHp;
  for (const due of later.schedule) {
    if (due.kind === 'step') worth += (due.at - later.second) * WORTH.delay;
    if (due.kind === 'card')
      worth += entriesWorth(rulesOf(due.card).entries) * (1 + due.echoes) * 0.8;
  }
  return worth;
}

/** Lets the fight run on untouched to a horizon that is the same for all lines, and looks at it. */
function judge(fight: Fight, start: Fight): number {
  if (fight.outcome === 'lost') return -Infinity;
  const end = start.second + HORIZON;
  const later = idleUntil(fight, end);
  const hero = fighterAt(later, HERO).hp * WORTH.hp;
  if (later.outcome) return hero + WORTH.outcome - later.second / 10;

  const known = (card: CardCopy | null): card is CardCopy =>
    card !== null && start.hand.includes(card);
  const curses = fight.hand.filter((card) => known(card) && rulesOf(card).type === 'curse').length;
  const toCome = Math.floor(end / DRAW_SECONDS) - Math.floor(fight.second / DRAW_SECONDS);
  const cards = Math.min(USEFUL_CARDS, fight.hand.filter(Boolean).length - curses + toCome);
  let score =
    hero + cards * WORTH.card + curses * WORTH.curse + (end - fight.second) * SECOND_WORTH;
  later.fighters.forEach(({ hp, statuses }, who) => {
    if (who === HERO || hp === 0) return;
    score -=
      hp * (1 + statuses.strength * LASTING_WORTH.enemyStrength) +
      WORTH.livingEnemy +
      Math.sqrt(hp) * 2;
    score += fighterAt(fight, who).statuses.vulnerable * WORTH.vulnerable;
  });
  return score + lastingWorth(later, totalHp(start));
}

const totalHp = ({ fighters }: Fight): number =>
  fighters.slice(1).reduce((total, { hp }) => total + hp, 0);

/** Looks two moves ahead, playing only the cards that a player could see. */
export function bestMove(fight: Fight): FightAction {
  const lines = movesIn(fight, fight.hand)
    .map((move) => {
      const next = after(fight, move);
      return { move, next, score: judge(next, fight) };
    })
    .toSorted((one, other) => other.score - one.score)
    .filter(({ move }, place) => place < FIRST_MOVES_KEPT || move.type === 'wait');
  let best: { move: FightAction; score: number } | undefined;
  for (const { move, next, score: alone } of lines) {
    const replies = next.outcome || lines.length === 1 ? [] : movesIn(next, fight.hand);
    const followed = Math.max(...replies.map((reply) => judge(after(next, reply), fight)));
    // A little of the first move's own score breaks ties towards acting now.
    const score = replies.length > 0 ? 0.9 * followed + 0.1 * alone : alone;
    if (!best || score > best.score) best = { move, score };
  }
  return best?.move ?? { type: 'wait' };
}
