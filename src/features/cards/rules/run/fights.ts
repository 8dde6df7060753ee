import { CARD_CHOICES, FIGHT_MONEY, type FightKind, RARITY_WEIGHTS } from '../../content/balance';
import { card, money, relic } from '../../content/boons';
import { CARD_FAMILIES } from '../../content/cards/catalog';
import { difficultyAt } from '../../content/difficulties';
import type { Encounter } from '../../content/encounters';
import { LAND_IDS } from '../../content/ids';
import { fighterAt, HERO } from '../fight/state';
import { startFight } from '../fight/start';
import { NOT_NOW, type RoadRefusal } from './actions';
import { detached, type Emit, grant, tellGains } from './gains';
import { findableCards, type Offer, offerCards, roomRandom, roomStream } from './offers';
import { perkOf, relicsOf } from './perks';
import { spoilsOf } from './spoils';
import { type Ending, type Gain, heroOf, landOf, type Run, type StageOf } from './state';

export function openFight(run: Run, rank: FightKind, enemies: Encounter): void {
  const fight = startFight({
    hero: { id: run.setup.hero, hp: run.hp, maxHp: run.maxHp },
    deck: run.deck.map(detached),
    relics: run.relics,
    enemies,
    kind: rank,
    difficulty: difficultyAt(run.setup.difficulty),
    random: roomStream(run, 'fight'),
  });
  run.stage = { kind: 'fight', rank, fight };
}

/** Counts a fight at the moment that it ends, whatever the player does next. Edits HP and tally. */
export function settleFight(run: Run, { rank, fight }: StageOf<'fight'>, emit: Emit): void {
  const { tally } = run;
  const land = landOf(run);
  run.hp = fighterAt(fight, HERO).hp;
  tally.seconds += fight.second;
  tally.parries += fight.parries;
  if (fight.outcome === 'lost') {
    tally.defeats++;
    return emit({ type: 'fightLost' });
  }
  tally[({ fight: 'fights', elite: 'elites', boss: 'bosses' } as const)[rank]]++;
  emit({ type: 'fightWon', rank, land });
  if (rank === 'boss') emit({ type: 'bossBeaten', hero: heroOf(run), land });
}

export function endRun(run: Run, ending: Ending, emit: Emit): void {
  run.stage = { kind: 'over', ending };
  emit({ type: 'runEnded', ending, hero: heroOf(run), spoils: spoilsOf(run, ending) });
}

export function openReward(run: Run, weights: Offer['weights'], gains: Gain[]): void {
  const count = CARD_CHOICES + perkOf(run, 'cardChoices');
  const pool = findableCards(heroOf(run));
  run.stage = {
    kind: 'reward',
    gains,
    cards: offerCards(run, roomRandom(run, 'cards'), { pool, count, weights }),
  };
}

function reward(run: Run, rank: FightKind, emit: Emit): void {
  const random = roomRandom(run, 'reward');
  const { least, most } = FIGHT_MONEY[rank];
  const boons = [
    money(random.integer(least, most)),
    ...relicsOf(run).flatMap((owned) =>
      'after' in owned && owned.after === 'win' ? owned.boons : [],
    ),
    ...(rank === 'elite' ? [relic] : []),
  ];
  openReward(run, RARITY_WEIGHTS[rank], tellGains(emit, grant(run, boons, random)));
}

/** A boss curses the hero only once, or each try would be harder than the last. */
function riseAgain(run: Run, rank: FightKind, emit: Emit): void {
  const random = roomRandom(run, 'curse');
  if (run.bossDefeats === 0)
    tellGains(emit, grant(run, [card(random.pick(CARD_FAMILIES.curse))], random));
  if (rank === 'boss') {
    run.bossDefeats++;
    run.path.pop();
  }
  run.hp = run.maxHp;
  run.stage = { kind: 'map' };
}

export const hasBeatenAll = (run: Run): boolean => run.tally.bosses >= LAND_IDS.length;

export function leaveFight(run: Run, emit: Emit): RoadRefusal | void {
  if (run.stage.kind !== 'fight' || !run.stage.fight.outcome) return NOT_NOW;
  const { rank, fight } = run.stage;
  if (hasBeatenAll(run)) return endRun(run, 'won', emit);
  if (fight.outcome === 'won') return reward(run, rank, emit);
  return run.setup.mode === 'legend' ? endRun(run, 'fallen', emit) : riseAgain(run, rank, emit);
}
