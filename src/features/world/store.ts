import type { Events } from '@/core/events';
import { memoise } from '@/core/memo';
import type { NotEnoughResources } from '@/core/resources';
import { done, refuse, type Result } from '@/core/result';
import { createActions, createModel, type Model } from '@/core/runtime/model';
import type { Runtime } from '@/core/runtime/runtime';
import { headcount, type Muster, type MusterRefusal, troopsOf } from '@/core/troops';
import type { MarchOrder, PlayerAction } from './rules/actions';
import { circleRoom, findNeighbour, giftPrice, tributeFor } from './rules/circle';
import type { WorldEvent } from './rules/events';
import type { WorldMap } from './rules/map/places';
import { openTarget } from './rules/marches/departure';
import type { WorldNeeds } from './rules/needs';
import { createQueries, type WorldQueries } from './rules/queries';
import { homeFront } from './rules/queries/relations';
import { createWorldReducer } from './rules/reducer';
import type { WorldRefusal } from './rules/refusals';
import { type Due, nextDue } from './rules/schedule';
import { type March, worldSection, type WorldState } from './rules/state';

export type WhyNot = WorldRefusal | MusterRefusal | NotEnoughResources;

export interface World
  extends Omit<Model<WorldState, PlayerAction, WorldEvent, WhyNot>, 'read'>, WorldQueries {
  readonly map: WorldMap;
  /** Takes time off the stretch that a march is walking. */
  readonly hurry: (march: number, by: number) => Result<WorldRefusal>;
  /** A commander adds `percent` to the power of the one march that he leads. */
  readonly grantCommander: (commander: string, percent: number) => Result<WorldRefusal>;
}

const TRIBUTE = 'tribute';

/** What the world's own events mean for the army and the town. */
function passOn(links: Events<WorldEvent>, { town, army }: WorldNeeds): void {
  links.on('battleResolved', ({ id, battle }) => army.bury(id, battle.attacker.losses));
  links.on('gatheringStarted', ({ id }) => army.post(id, 'point'));
  links.on('gatheringEnded', ({ id }) => army.post(id, 'march'));
  links.on('marchReturned', ({ loot }) => town.credit(loot));
  links.on('raidResolved', ({ fallen, plunder }) => {
    army.bury('garrison', fallen);
    town.pay(plunder);
  });
  links.on('worldReset', () => {
    army.reset();
    town.setBonus(TRIBUTE, {});
  });
}

export function createWorld(runtime: Runtime, needs: WorldNeeds): World {
  const { map, town, army, battles } = needs;
  const { store, events, links, read, dispatch } = createModel(
    runtime,
    worldSection,
    createWorldReducer(map, battles),
  );
  const dueFor = memoise(nextDue);

  function send({ target, soldiers, commander }: MarchOrder): Result<WhyNot> {
    const opened = openTarget(read(), { target, commander }, { map, now: runtime.now() });
    if (!opened.ok) return opened;
    const taken = army.take(read().nextId, soldiers);
    if (!taken.ok) return taken;
    const [troops, today] = [taken.value, runtime.today()];
    return dispatch({
      type: 'depart',
      target,
      commander,
      troops,
      today,
      timePerCell: army.timePerCell(troops),
    });
  }

  function setLent(soldiers: Muster): Result<WhyNot> {
    const room = circleRoom(read());
    const count = typeof soldiers === 'number' ? soldiers : headcount(troopsOf(soldiers));
    if (count > room) return refuse({ code: 'noRoomInCircle', room });
    const result = army.setLent(soldiers);
    if (result.ok) town.setBonus(TRIBUTE, { gold: tributeFor(count) });
    return result;
  }

  function perform(action: PlayerAction): Result<WhyNot> {
    if (action.type === 'send') return send(action);
    if (action.type === 'setLent') return setLent(action.soldiers);
    const result = dispatch(action);
    if (!result.ok) return result;
    if (action.type === 'releaseAlly')
      return setLent(Math.min(headcount(army.roster().circle), circleRoom(read())));
    const receiver = action.type === 'sendGift' && findNeighbour(map, action.neighbour);
    return receiver ? town.pay(giftPrice(receiver)) : done;
  }

  function endLeg({ id: march, phase, survivors }: March): Result<WorldRefusal> {
    if (phase === 'out') return dispatch({ type: 'arrive', march, isHungry: town.isHungry() });
    if (phase === 'gathering') return dispatch({ type: 'recall', march });
    if (army.bringHome(march, survivors).ok) return dispatch({ type: 'comeHome', march });
    console.warn(`The army doesn't know march ${march}, so it brings back neither men nor loot.`);
    return dispatch({ type: 'disband', march });
  }

  function resolve(due: Due): Result<WorldRefusal> {
    if (due.kind === 'march') return endLeg(due.march);
    if (due.kind === 'raid') return dispatch({ type: 'meetRaid', home: homeFront(needs, due.at) });
    return dispatch({ type: 'gorynychReturns' });
  }

  passOn(links, needs);
  runtime.addTimer({
    nextDue: () => dueFor(read())?.at ?? Infinity,
    advance: () => {
      const due = dueFor(read());
      if (due) resolve(due);
    },
  });

  return {
    store,
    events,
    links,
    map,
    ...createActions(runtime, perform),
    ...createQueries(read, needs, runtime),
    hurry: (march, by) => dispatch({ type: 'hurry', march, by }),
    grantCommander: (commander, percent) =>
      dispatch({ type: 'grantCommander', commander, percent }),
  };
}
