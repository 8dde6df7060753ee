import { text as guideEn } from '@/app/guide/text/en';
import { text as guideRu } from '@/app/guide/text/ru';
import type { Language } from '@/core/language';
import { HOUR, SECOND } from '@/core/time/units';
import { text as armyEn } from '@/features/army/text/en';
import { text as armyRu } from '@/features/army/text/ru';
import { text as cardsEn } from '@/features/cards/text/en';
import { text as cardsRu } from '@/features/cards/text/ru';
import { text as fishingEn } from '@/features/fishing/text/en';
import { text as fishingRu } from '@/features/fishing/text/ru';
import { text as inventoryEn } from '@/features/inventory/text/en';
import { text as inventoryRu } from '@/features/inventory/text/ru';
import type { Step } from '@/game/sandbox';
import { reachCrowd, reachStage, startRun } from '@/game/scenarios/cards';
import { landed, seasoned, withAquarium } from '@/game/scenarios/fishing';
import { holding } from '@/game/scenarios/kingdom';
import { goToArena, hireWorkers, planToLastRow, play } from '@/game/scenarios/mine';
import { armyReturned, grownTown, mixedArmy, send } from '@/game/scenarios/realm';

export interface Scene {
  /** What follows `#/` in the address. */
  readonly route: '' | 'mine' | 'world' | 'cards' | 'fishing';
  /** Plays a new game into the state to show. */
  readonly given: readonly Step[];
  /** How long the game is then left closed. */
  readonly away?: number;
  /** For a screen with no canvas to wait for: a text that it shows. */
  readonly says?: Readonly<Record<Language, string>>;
  /** The name of a button to press once the screen is there. */
  readonly press?: Readonly<Record<Language, string>>;
}

const newsRead: Step = ({ game }) => game.world.dispatch({ type: 'dismissAllReports' });

/** A lesson's bubble would cover the picture. */
const taught: Step = ({ game }) => {
  game.world.dispatch({ type: 'finishTutorial' });
  for (const lesson of Object.keys(cardsEn.lessons))
    game.cards.dispatch({ type: 'learnLesson', lesson });
};

const armiesOnTheirWay: Step = (sandbox) => {
  const { world } = sandbox.game;
  const soldiers = 25;
  const open = world
    .targets()
    .filter(({ id }) => !world.whyNot({ type: 'send', target: id, soldiers }));
  for (const { id } of open.slice(0, 3)) {
    send(sandbox, id, soldiers);
    sandbox.wait(20 * SECOND);
  }
};

const crewAtWork =
  (arena: number): Step =>
  (sandbox) => {
    goToArena(sandbox, arena);
    hireWorkers(sandbox, 3);
    planToLastRow(sandbox);
    play(sandbox, { type: 'skipTutorial' });
    play(sandbox, { type: 'look' });
  };

export const SCENES = {
  'town-new': { route: '', given: [] },
  town: { route: '', given: [grownTown, newsRead] },
  army: { route: '', given: [mixedArmy, newsRead], press: { en: armyEn.title, ru: armyRu.title } },
  knapsack: {
    route: '',
    given: [holding({ chest: 2, greatChest: 1, key: 3, egg: 1, petBones: 12, tnt: 4, drill: 1 })],
    press: { en: inventoryEn.title, ru: inventoryRu.title },
  },
  world: { route: 'world', given: [mixedArmy, armiesOnTheirWay, newsRead, taught] },
  'world-report': { route: 'world', given: [armyReturned, taught] },
  mine: { route: 'mine', given: [crewAtWork(2)] },
  'mine-frost': { route: 'mine', given: [crewAtWork(4)] },
  'mine-away': {
    route: 'mine',
    given: [crewAtWork(1)],
    away: 5 * HOUR,
    press: { en: guideEn.away.close, ru: guideRu.away.close },
  },
  'forest-map': { route: 'cards', given: [startRun] },
  'forest-fight': { route: 'cards', given: [(sandbox) => reachCrowd(sandbox, 3), taught] },
  'forest-reward': {
    route: 'cards',
    given: [(sandbox) => reachStage(sandbox, 'reward')],
    says: { en: cardsEn.reward.choose, ru: cardsRu.reward.choose },
  },
  fishing: {
    route: 'fishing',
    given: [seasoned],
    press: { en: fishingEn.menu.start, ru: fishingRu.menu.start },
  },
  'fishing-catch': {
    route: 'fishing',
    given: [landed({ species: 'pike', variant: 'rainbow', kg: 3.2 })],
  },
  aquarium: {
    route: 'fishing',
    given: [withAquarium],
    press: { en: fishingEn.menu.aquarium, ru: fishingRu.menu.aquarium },
  },
} as const satisfies Record<string, Scene>;
