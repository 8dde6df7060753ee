import biceps from '~icons/game-icons/biceps';
import echoRipples from '~icons/game-icons/echo-ripples';
import evilMoon from '~icons/game-icons/evil-moon';
import eyeTarget from '~icons/game-icons/eye-target';
import magicShield from '~icons/game-icons/magic-shield';
import sunrise from '~icons/game-icons/sunrise';
import wheat from '~icons/game-icons/wheat';
import wingfoot from '~icons/game-icons/wingfoot';
import type { EnchantmentId } from '../../content/enchantments';

export const ENCHANTMENT_ICONS: Readonly<Record<EnchantmentId, string>> = {
  swift: wingfoot,
  ripening: wheat,
  echoing: echoRipples,
  warded: magicShield,
  dawn: sunrise,
  vigilant: eyeTarget,
  baleful: evilMoon,
  mighty: biceps,
};
