import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { energy as thunderbolt } from '@/art/items/energy';
import type { Errand } from '@/core/haste';
import { Button } from '../buttons/Button';
import { useFormat } from '../format/useFormat';
import { Picture } from '../pictures/Picture';
import { useLive } from '../services';
import { sounds } from '../sounds';
import { useHaste } from './hasteContext';

/** Spends one energy on an errand. It shows only while that can be done. */
export function HasteButton({ errand }: { readonly errand: Errand }): ReactNode {
  const { t } = useTranslation('realm');
  const format = useFormat();
  const haste = useHaste();
  const energy = useLive(() => (haste.whyNot(errand) ? 0 : haste.energy()));
  if (energy === 0) return null;
  const time = format.duration(haste.timeSaved);
  return (
    <Button
      size="small"
      variant="gold"
      icon={<Picture drawing={thunderbolt} size={26} />}
      aria-label={t('haste.label', { time, energy })}
      sound={sounds.reward}
      onClick={() => haste.dispatch(errand)}
    >
      {t('haste.button', { time, energy })}
    </Button>
  );
}
