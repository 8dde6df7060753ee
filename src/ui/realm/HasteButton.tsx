import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { energy as thunderbolt } from '@/art/items/energy';
import type { HasteTarget } from '@/core/haste';
import { MINUTE } from '@/core/time/units';
import { Button } from '../buttons/Button';
import { Picture } from '../pictures/Picture';
import { useLive } from '../services';
import { sounds } from '../sounds';
import { useHaste } from './hasteContext';

/** Spends one energy to hurry its target. It shows only while that can be done. */
export function HasteButton({ target }: { readonly target: HasteTarget }): ReactNode {
  const { t } = useTranslation('realm');
  const haste = useHaste();
  const energy = useLive(() => (haste.whyNot(target) ? 0 : haste.energy()));
  if (energy === 0) return null;
  const minutes = haste.timeSaved / MINUTE;
  return (
    <Button
      size="small"
      variant="gold"
      icon={<Picture drawing={thunderbolt} size={26} />}
      aria-label={t('haste.label', { minutes, energy })}
      sound={sounds.reward}
      onClick={() => haste.dispatch(target)}
    >
      {t('haste.button', { minutes, energy })}
    </Button>
  );
}
