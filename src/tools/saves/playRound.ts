import { range } from '@/core/collections';
import { sensibleBot } from '@/features/cards/rules/bot/bots';
import type { Sandbox } from '@/game/sandbox';
import { attentive } from '../sim/fishing/hands';
import { playCast } from '../sim/fishing/playCast';
import { planBeforeLeaving } from '../sim/mine/bot';
import { build, recruit } from '../sim/realm/steward';
import { campaign } from '../sim/realm/voivode';

const CARD_MOVES = 5;
const MOST_CAST_FRAMES = 4000;

function fish({ game: { fishing } }: Sandbox): void {
  const { angler } = fishing;
  let frames = 0;
  fishing.dispatch({ type: 'checkIn' });
  fishing.dispatch({ type: 'closeCard' });
  playCast(
    { ...angler, look: angler.store.getState },
    { hands: attentive, givesUp: () => ++frames > MOST_CAST_FRAMES },
  );
}

function journey({ game: { cards } }: Sandbox): void {
  cards.dispatch({ type: 'startRun', hero: 'ilya' });
  range(CARD_MOVES).forEach(() => {
    const { run } = cards.store.getState();
    if (run && run.stage.kind !== 'over') cards.dispatch(sensibleBot(run));
  });
}

/** A few moves in every game, by the player's actions alone. Any of them may be refused. */
export function playRound(sandbox: Sandbox): void {
  const { game } = sandbox;
  game.mine.dispatch({ type: 'enter' });
  game.mine.dispatch({ type: 'collectAll' });
  planBeforeLeaving(sandbox);
  fish(sandbox);
  journey(sandbox);
  build(game);
  recruit(game);
  campaign(game, ['camp']);
  const step = game.tale.next();
  if (step) game.tale.dispatch({ type: 'claim', step: step.id });
}
