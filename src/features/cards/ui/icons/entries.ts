import biceps from '~icons/game-icons/biceps';
import breastplate from '~icons/game-icons/breastplate';
import broadsword from '~icons/game-icons/broadsword';
import brokenBone from '~icons/game-icons/broken-bone';
import brokenHeart from '~icons/game-icons/broken-heart';
import brokenShield from '~icons/game-icons/broken-shield';
import cardDraw from '~icons/game-icons/card-draw';
import crackedShield from '~icons/game-icons/cracked-shield';
import drop from '~icons/game-icons/drop';
import fastForwardButton from '~icons/game-icons/fast-forward-button';
import hearts from '~icons/game-icons/hearts';
import knockout from '~icons/game-icons/knockout';
import shield from '~icons/game-icons/shield';
import sparkles from '~icons/game-icons/sparkles';
import sprout from '~icons/game-icons/sprout';
import type { EntryKind } from '../../content/entries';

export const ENTRY_ICONS: Readonly<Record<EntryKind, string>> = {
  shatter: brokenShield,
  damage: broadsword,
  block: shield,
  heal: hearts,
  bleed: drop,
  cleanse: sparkles,
  strength: biceps,
  weak: brokenBone,
  vulnerable: brokenHeart,
  toughness: breastplate,
  frailty: crackedShield,
  regen: sprout,
  stagger: knockout,
  hasten: fastForwardButton,
  draw: cardDraw,
};
