import hotSurface from '~icons/game-icons/hot-surface';
import invisible from '~icons/game-icons/invisible';
import leatherBoot from '~icons/game-icons/leather-boot';
import lyre from '~icons/game-icons/lyre';
import pathDistance from '~icons/game-icons/path-distance';
import pieSlice from '~icons/game-icons/pie-slice';
import screaming from '~icons/game-icons/screaming';
import sleepy from '~icons/game-icons/sleepy';
import sling from '~icons/game-icons/sling';
import tearTracks from '~icons/game-icons/tear-tracks';
import vomiting from '~icons/game-icons/vomiting';
import woodClub from '~icons/game-icons/wood-club';

export const NEUTRAL_ICONS = {
  pie: pieSlice,
  sling,
  steamBath: hotSurface,
  longRoad: pathDistance,
  swiftBoots: leatherBoot,
  unseenCap: invisible,
  eagerCudgel: woodClub,
  gusli: lyre,
  sloth: sleepy,
  woe: tearTracks,
  fever: vomiting,
  fright: screaming,
};
