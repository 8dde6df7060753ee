import { range } from '@/core/collections';
import { DAY, HOUR, MINUTE } from '@/core/time/units';
import { headcount } from '@/core/troops';
import { createSandbox, type Sandbox } from '@/game/sandbox';
import { build, recruit, trade } from './steward';
import { campaign, court, post, standDown, storm } from './voivode';

/** Morning, midday and evening. */
const VISITS_AT = [0, 5 * HOUR, 11 * HOUR];
const ROUNDS_IN_A_VISIT = 5;
const ROUND = 2 * MINUTE;
const MOST_DAYS = 30;

export interface Reign {
  readonly thirdLevelCampHours: number;
  readonly castleDays: number;
  readonly soldiers: number;
  readonly marches: number;
  readonly raids: number;
}

/** Ten minutes of play. `quest` is a camp that the bot wants beaten, even at a loss. */
export function visit({ game, wait }: Sandbox, quest: string | undefined): void {
  game.world.dispatch({ type: 'dismissAllReports' });
  standDown(game);
  storm(game, 'castle');
  if (quest) {
    storm(game, quest);
    recruit(game);
  }
  court(game);
  for (const round of range(ROUNDS_IN_A_VISIT)) {
    trade(game);
    build(game);
    if (round < ROUNDS_IN_A_VISIT - 1) campaign(game, ['camp', 'town']);
    wait(ROUND);
  }
  recruit(game);
  post(game);
}

/** Three visits a day, with no help from the other games, until the castle falls. */
export function playRealm(seed: string): Reign {
  const sandbox = createSandbox({ seed });
  const { world, army, moment } = sandbox.game;
  const start = moment.getState().now;
  const thirdLevelCamp = world.map.camps.find(({ level }) => level === 3)?.id;
  let [thirdLevelCampAt, castleAt, raids] = [Infinity, Infinity, 0];
  world.events.on('campBeaten', ({ target }, at) => {
    if (target.level === 3) thirdLevelCampAt = Math.min(thirdLevelCampAt, at);
  });
  world.events.on('castleTaken', (_, at) => (castleAt = at));
  world.events.on('raidResolved', () => raids++);

  for (const visitAt of range(MOST_DAYS).flatMap((day) =>
    VISITS_AT.map((hour) => start + day * DAY + hour),
  )) {
    sandbox.wait(visitAt - moment.getState().now);
    if (castleAt < Infinity) break;
    visit(sandbox, thirdLevelCampAt < Infinity ? undefined : thirdLevelCamp);
  }
  return {
    thirdLevelCampHours: (thirdLevelCampAt - start) / HOUR,
    castleDays: (castleAt - start) / DAY,
    soldiers: headcount(army.roster().total),
    marches: world.counters().marchesSent,
    raids,
  };
}
