import burningEmbers from '~icons/game-icons/burning-embers';
import cape from '~icons/game-icons/cape';
import comb from '~icons/game-icons/comb';
import deadWood from '~icons/game-icons/dead-wood';
import deathNote from '~icons/game-icons/death-note';
import evilEyes from '~icons/game-icons/evil-eyes';
import feather from '~icons/game-icons/feather';
import frog from '~icons/game-icons/frog';
import gemPendant from '~icons/game-icons/gem-pendant';
import herbsBundle from '~icons/game-icons/herbs-bundle';
import horseHead from '~icons/game-icons/horse-head';
import lightningBranches from '~icons/game-icons/lightning-branches';
import lightningStorm from '~icons/game-icons/lightning-storm';
import mirrorMirror from '~icons/game-icons/mirror-mirror';
import owl from '~icons/game-icons/owl';
import poisonBottle from '~icons/game-icons/poison-bottle';
import poppy from '~icons/game-icons/poppy';
import potionBall from '~icons/game-icons/potion-ball';
import river from '~icons/game-icons/river';
import sewingNeedle from '~icons/game-icons/sewing-needle';
import sewingString from '~icons/game-icons/sewing-string';
import skullStaff from '~icons/game-icons/skull-staff';
import snowflake2 from '~icons/game-icons/snowflake-2';
import sparkSpirit from '~icons/game-icons/spark-spirit';
import sunRadiations from '~icons/game-icons/sun-radiations';
import sunrise from '~icons/game-icons/sunrise';
import swan from '~icons/game-icons/swan';
import vineLeaf from '~icons/game-icons/vine-leaf';
import wool from '~icons/game-icons/wool';
import yarn from '~icons/game-icons/yarn';

export const VASILISA_ICONS = {
  spark: sparkSpirit,
  charm: gemPendant,
  evilEye: evilEyes,
  spindle: yarn,
  thunderhead: lightningStorm,
  ember: burningEmbers,
  needle: sewingNeedle,
  combForest: comb,
  towelRiver: river,
  nettle: vineLeaf,
  hoarfrost: snowflake2,
  herbs: herbsBundle,
  guidingThread: wool,
  mirror: mirrorMirror,
  swanSleeve: swan,
  wiserMorning: sunrise,
  shawl: cape,
  cockcrow: sunRadiations,
  deadWater: poisonBottle,
  loom: sewingString,
  frogSkin: frog,
  lightning: lightningBranches,
  wither: deadWood,
  skullLantern: skullStaff,
  livingWater: potionBall,
  nightRider: horseHead,
  doom: deathNote,
  sleepHerb: poppy,
  firebird: feather,
  wisdom: owl,
};
