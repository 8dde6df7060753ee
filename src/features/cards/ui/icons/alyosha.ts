import acrobatic from '~icons/game-icons/acrobatic';
import arrowCluster from '~icons/game-icons/arrow-cluster';
import backstab from '~icons/game-icons/backstab';
import bootKick from '~icons/game-icons/boot-kick';
import dodging from '~icons/game-icons/dodging';
import dragonHead from '~icons/game-icons/dragon-head';
import dramaMasks from '~icons/game-icons/drama-masks';
import dropWeapon from '~icons/game-icons/drop-weapon';
import dualityMask from '~icons/game-icons/duality-mask';
import dustCloud from '~icons/game-icons/dust-cloud';
import eyeTarget from '~icons/game-icons/eye-target';
import foxHead from '~icons/game-icons/fox-head';
import hidden from '~icons/game-icons/hidden';
import highShot from '~icons/game-icons/high-shot';
import hood from '~icons/game-icons/hood';
import jesterHat from '~icons/game-icons/jester-hat';
import jumpAcross from '~icons/game-icons/jump-across';
import plainDagger from '~icons/game-icons/plain-dagger';
import rooster from '~icons/game-icons/rooster';
import saberSlash from '~icons/game-icons/saber-slash';
import sonicShout from '~icons/game-icons/sonic-shout';
import strikingArrows from '~icons/game-icons/striking-arrows';
import supersonicArrow from '~icons/game-icons/supersonic-arrow';
import swordBreak from '~icons/game-icons/sword-break';
import swordClash from '~icons/game-icons/sword-clash';
import tornado from '~icons/game-icons/tornado';
import tripwire from '~icons/game-icons/tripwire';
import whip from '~icons/game-icons/whip';
import wingfoot from '~icons/game-icons/wingfoot';
import wolfTrap from '~icons/game-icons/wolf-trap';

export const ALYOSHA_ICONS = {
  jab: plainDagger,
  dodge: dodging,
  trip: tripwire,
  riposte: swordClash,
  quickArrow: supersonicArrow,
  feint: dualityMask,
  sandInEyes: dustCloud,
  volley: strikingArrows,
  tumble: acrobatic,
  counterCut: saberSlash,
  catchBlade: swordBreak,
  highArrow: highShot,
  offGuard: backstab,
  whistle: sonicShout,
  lash: whip,
  ruse: foxHead,
  ambush: hidden,
  squatDance: jumpAcross,
  lowBlow: bootKick,
  bravado: rooster,
  keenEye: eyeTarget,
  mockery: jesterHat,
  arrowHail: arrowCluster,
  lightFeet: wingfoot,
  disarm: dropWeapon,
  lastLaugh: dramaMasks,
  pilgrimGuise: hood,
  lieInWait: wolfTrap,
  whirlwind: tornado,
  tugarinsBane: dragonHead,
};
