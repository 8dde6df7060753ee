import swords from '~icons/game-icons/crossed-swords';
import house from '~icons/game-icons/house';
import mining from '~icons/game-icons/mining';

export const PHASE_EMBLEMS = { out: swords, gathering: mining, back: house };
