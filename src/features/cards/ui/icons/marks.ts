import anchor from '~icons/game-icons/anchor';
import anvilImpact from '~icons/game-icons/anvil-impact';
import backwardTime from '~icons/game-icons/backward-time';
import bookCover from '~icons/game-icons/book-cover';
import cardBurn from '~icons/game-icons/card-burn';
import crossedSwords from '~icons/game-icons/crossed-swords';
import deathSkull from '~icons/game-icons/death-skull';
import echoRipples from '~icons/game-icons/echo-ripples';
import fastForwardButton from '~icons/game-icons/fast-forward-button';
import flame from '~icons/game-icons/flame';
import flyingFlag from '~icons/game-icons/flying-flag';
import gemNecklace from '~icons/game-icons/gem-necklace';
import hamburgerMenu from '~icons/game-icons/hamburger-menu';
import hourglass from '~icons/game-icons/hourglass';
import infinity from '~icons/game-icons/infinity';
import pauseButton from '~icons/game-icons/pause-button';
import perspectiveDiceSixFacesRandom from '~icons/game-icons/perspective-dice-six-faces-random';
import playButton from '~icons/game-icons/play-button';
import scrollUnfurled from '~icons/game-icons/scroll-unfurled';
import stopwatch from '~icons/game-icons/stopwatch';
import sun from '~icons/game-icons/sun';
import sunrise from '~icons/game-icons/sunrise';
import treasureMap from '~icons/game-icons/treasure-map';
import twoCoins from '~icons/game-icons/two-coins';

export const MARKS = {
  cast: stopwatch,
  delay: hourglass,
  parry: crossedSwords,
  echo: echoRipples,
  lasting: infinity,
  exhaust: flame,
  ahead: sunrise,
  death: deathSkull,
  money: twoCoins,
  relic: gemNecklace,
  log: scrollUnfurled,
  menu: hamburgerMenu,
  map: treasureMap,
  book: bookCover,
  replay: backwardTime,
  speed: fastForwardButton,
  upgrade: anvilImpact,
  remove: cardBurn,
  resistance: anchor,
  unknown: perspectiveDiceSixFacesRandom,
  daily: sun,
  pause: pauseButton,
  play: playButton,
  giveUp: flyingFlag,
};
