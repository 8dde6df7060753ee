import axeInStump from '~icons/game-icons/axe-in-stump';
import axeSwing from '~icons/game-icons/axe-swing';
import bed from '~icons/game-icons/bed';
import bleedingHeart from '~icons/game-icons/bleeding-heart';
import bootPrints from '~icons/game-icons/boot-prints';
import bootStomp from '~icons/game-icons/boot-stomp';
import bread from '~icons/game-icons/bread';
import chainMail from '~icons/game-icons/chain-mail';
import enrage from '~icons/game-icons/enrage';
import fallingBoulder from '~icons/game-icons/falling-boulder';
import fallingRocks from '~icons/game-icons/falling-rocks';
import flangedMace from '~icons/game-icons/flanged-mace';
import giant from '~icons/game-icons/giant';
import meditation from '~icons/game-icons/meditation';
import oak from '~icons/game-icons/oak';
import palisade from '~icons/game-icons/palisade';
import relicBlade from '~icons/game-icons/relic-blade';
import shieldBash from '~icons/game-icons/shield-bash';
import shieldReflect from '~icons/game-icons/shield-reflect';
import shoulderArmor from '~icons/game-icons/shoulder-armor';
import shouting from '~icons/game-icons/shouting';
import spikedArmor from '~icons/game-icons/spiked-armor';
import surroundedShield from '~icons/game-icons/surrounded-shield';
import swordHilt from '~icons/game-icons/sword-hilt';
import swordSpin from '~icons/game-icons/sword-spin';
import swordsEmblem from '~icons/game-icons/swords-emblem';
import tripleScratches from '~icons/game-icons/triple-scratches';
import vikingShield from '~icons/game-icons/viking-shield';
import watchtower from '~icons/game-icons/watchtower';
import weightCrush from '~icons/game-icons/weight-crush';

export const ILYA_ICONS = {
  mace: flangedMace,
  shield: vikingShield,
  shoulder: shoulderArmor,
  deepBreath: meditation,
  sweep: swordSpin,
  shieldBash,
  oakSplitter: axeInStump,
  coveredBlow: swordsEmblem,
  pommel: swordHilt,
  stomp: bootStomp,
  bellow: shouting,
  brace: surroundedShield,
  meetTheBlow: shieldReflect,
  boulder: fallingBoulder,
  threeBlows: tripleScratches,
  wildSwing: axeSwing,
  hotBlood: bleedingHeart,
  chainMail,
  spikedShield: spikedArmor,
  grudge: enrage,
  fullWeight: weightCrush,
  breadAndSalt: bread,
  outpost: watchtower,
  steadyStride: bootPrints,
  motherEarth: oak,
  rockfall: fallingRocks,
  thirtyYears: bed,
  rampart: palisade,
  kladenets: relicBlade,
  svyatogor: giant,
};
