import fishingPole from '~icons/game-icons/fishing-pole';
import horseHead from '~icons/game-icons/horse-head';
import mining from '~icons/game-icons/mining';
import village from '~icons/game-icons/village';
import wolfHead from '~icons/game-icons/wolf-head';

/** The town and its four games, as signs and lists mark them. */
export const PLACE_EMBLEMS = {
  town: village,
  mine: mining,
  world: horseHead,
  cards: wolfHead,
  fishing: fishingPole,
};
