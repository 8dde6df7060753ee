import anvil from '~icons/game-icons/anvil';
import bigEgg from '~icons/game-icons/big-egg';
import birchTrees from '~icons/game-icons/birch-trees';
import bowString from '~icons/game-icons/bow-string';
import cookingPot from '~icons/game-icons/cooking-pot';
import crownCoin from '~icons/game-icons/crown-coin';
import crystalBall from '~icons/game-icons/crystal-ball';
import fangs from '~icons/game-icons/fangs';
import feather from '~icons/game-icons/feather';
import fern from '~icons/game-icons/fern';
import fishingNet from '~icons/game-icons/fishing-net';
import flatHammer from '~icons/game-icons/flat-hammer';
import flintSpark from '~icons/game-icons/flint-spark';
import hedgehog from '~icons/game-icons/hedgehog';
import horseshoe from '~icons/game-icons/horseshoe';
import hotMeal from '~icons/game-icons/hot-meal';
import hourglass from '~icons/game-icons/hourglass';
import matryoshkaDolls from '~icons/game-icons/matryoshka-dolls';
import plantRoots from '~icons/game-icons/plant-roots';
import raven from '~icons/game-icons/raven';
import ring from '~icons/game-icons/ring';
import ringingBell from '~icons/game-icons/ringing-bell';
import rooster from '~icons/game-icons/rooster';
import shinyApple from '~icons/game-icons/shiny-apple';
import slippers from '~icons/game-icons/slippers';
import spoon from '~icons/game-icons/spoon';
import stoneBlock from '~icons/game-icons/stone-block';
import stoneWheel from '~icons/game-icons/stone-wheel';
import teapot from '~icons/game-icons/teapot';
import wool from '~icons/game-icons/wool';
import type { RelicId } from '../../content/relics';

export const RELIC_ICONS: Readonly<Record<RelicId, string>> = {
  nativeSoil: plantRoots,
  silkString: bowString,
  doll: matryoshkaDolls,
  horseshoe,
  whetstone: stoneBlock,
  birchBark: birchTrees,
  yarnBall: wool,
  cockerel: rooster,
  owlFeather: feather,
  hedgehogMitt: hedgehog,
  sleighBell: ringingBell,
  hourglass,
  fernFlower: fern,
  samovar: teapot,
  anvil,
  paintedSpoon: spoon,
  wolfFang: fangs,
  ravenFlask: raven,
  millstone: stoneWheel,
  sieve: fishingNet,
  bastShoes: slippers,
  tinderbox: flintSpark,
  copperPot: cookingPot,
  youthApple: shinyApple,
  goldenEgg: bigEgg,
  smithHammer: flatHammer,
  luckyCoin: crownCoin,
  silverSaucer: crystalBall,
  tablecloth: hotMeal,
  signetRing: ring,
};
