import { ENCHANTER_OFFERS, MERCHANT, RARITY_WEIGHTS } from '../../content/balance';
import { CARD_FAMILIES } from '../../content/cards/catalog';
import { ENCHANTMENT_IDS } from '../../content/enchantments';
import { EVENT_IDS, isRisky } from '../../content/events';
import { generateMap } from '../map/generate';
import { type LandMap, type Room } from '../map/layout';
import { NOT_NOW, type RoadRefusal } from './actions';
import { openFight } from './fights';
import type { Emit } from './gains';
import { findableCards, offerCards, relicForSale, roomRandom } from './offers';
import { heroOf, landOf, type Run, type Stage } from './state';

/** Made afresh from the seed on each call, so a screen should keep it. */
export const mapOf = (run: Pick<Run, 'setup' | 'land'>): LandMap =>
  generateMap(run.setup.seed, landOf(run));

export const currentRoom = ({ path }: Pick<Run, 'path'>, map: LandMap): Room | undefined =>
  map.find(({ row, column }) => row === path.length && column === path.at(-1));

export function nextRooms(run: Pick<Run, 'path'>, map: LandMap): Room[] {
  const here = currentRoom(run, map);
  return map.filter(
    ({ row, column }) => row === run.path.length + 1 && (here?.next.includes(column) ?? true),
  );
}

function stockMerchant(run: Run): Stage {
  const random = roomRandom(run, 'merchant');
  const weights = RARITY_WEIGHTS.elite;
  const cards = [
    ...offerCards(run, random, {
      pool: findableCards(heroOf(run)),
      count: MERCHANT.heroCards,
      weights,
    }),
    ...offerCards(run, random, {
      pool: CARD_FAMILIES.neutral,
      count: MERCHANT.neutralCards,
      weights,
    }),
  ];
  return { kind: 'merchant', cards, relic: relicForSale(run, random) ?? null, hasRemoved: false };
}

/** No event comes twice while another of its kind is still to be met. */
function meetEvent(run: Run, risky: boolean): Stage {
  const random = roomRandom(run, 'event');
  const pool = EVENT_IDS.filter((id) => isRisky(id) === risky);
  const unmet = random.shuffled(pool).find((id) => !run.eventsMet.includes(id));
  const event = unmet ?? random.pick(pool);
  run.eventsMet = [...run.eventsMet.filter((id) => id !== event), event];
  return { kind: 'event', event, outcome: null };
}

function openRoom(run: Run, { type, enemies }: Room): void {
  switch (type) {
    case 'event':
    case 'riskyEvent':
      run.stage = meetEvent(run, type === 'riskyEvent');
      return;
    case 'merchant':
      run.stage = stockMerchant(run);
      return;
    case 'enchanter': {
      const offers = roomRandom(run, type).shuffled(ENCHANTMENT_IDS).slice(0, ENCHANTER_OFFERS);
      run.stage = { kind: type, offers };
      return;
    }
    case 'campfire':
      run.stage = { kind: type };
      return;
    case 'chest':
      run.stage = { kind: type, gains: null };
      return;
    default:
      openFight(run, type === 'start' ? 'fight' : type, enemies);
  }
}

export function enterRoom(run: Run, column: number, emit: Emit): RoadRefusal | void {
  if (run.stage.kind !== 'map') return NOT_NOW;
  const room = nextRooms(run, mapOf(run)).find((next) => next.column === column);
  if (!room) return { code: 'noPath' };
  run.path.push(column);
  openRoom(run, room);
  return emit({ type: 'roomEntered', room: room.type });
}
