import type { ReactNode } from 'react';
import { Popup } from '@/ui';
import { useWords } from '../useWords';
import { Legend } from './Legend';

export function LegendPopup({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useWords();
  return (
    <Popup title={t('map.legend')} onClose={onClose}>
      <Legend />
    </Popup>
  );
}
