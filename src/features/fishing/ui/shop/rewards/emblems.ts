import anvil from '~icons/game-icons/anvil';
import aquarium from '~icons/game-icons/aquarium';
import crown from '~icons/game-icons/crown';
import fairyWand from '~icons/game-icons/fairy-wand';
import feather from '~icons/game-icons/feather';
import fishBucket from '~icons/game-icons/fish-bucket';
import fishScales from '~icons/game-icons/fish-scales';
import fog from '~icons/game-icons/fog';
import openBook from '~icons/game-icons/open-book';
import owl from '~icons/game-icons/owl';
import rainbowStar from '~icons/game-icons/rainbow-star';
import raining from '~icons/game-icons/raining';
import scrollUnfurled from '~icons/game-icons/scroll-unfurled';
import spermWhale from '~icons/game-icons/sperm-whale';
import sunrise from '~icons/game-icons/sunrise';
import treasureMap from '~icons/game-icons/treasure-map';
import twoCoins from '~icons/game-icons/two-coins';
import weight from '~icons/game-icons/weight';
import type { Measure } from '../../../content/achievements';

export const EMBLEMS: Readonly<Record<Measure, string>> = {
  catches: fishBucket,
  species: openBook,
  specials: fishScales,
  rainbows: rainbowStar,
  bosses: crown,
  totalKg: weight,
  heaviestKg: spermWhale,
  nightCatches: owl,
  rainCatches: raining,
  fogCatches: fog,
  flawless: feather,
  legendaries: fairyWand,
  earned: twoCoins,
  quests: scrollUnfurled,
  streak: sunrise,
  upgrades: anvil,
  waters: treasureMap,
  kept: aquarium,
};
