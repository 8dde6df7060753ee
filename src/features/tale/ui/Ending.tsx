import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Picture, useFormat } from '@/ui';
import { Epilogue } from '@/ui/epilogue/Epilogue';
import { plates } from '../art/plates';
import { useTaleState } from './context';

const PAGES = ['feast', 'night', 'shore'] as const;
const ONE_FROM_EACH_GAME = ['oreDug', 'marchSent', 'fightWon', 'fishCaught'] as const;

/** The storyteller's last word. The castle's fall is the world's to tell, before this. */
export function Ending({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useTranslation('tale');
  const format = useFormat();
  const deeds = useTaleState((state) => state.deeds);
  const rows = ONE_FROM_EACH_GAME.map((deed) => ({
    label: t(`ending.deeds.${deed}`),
    value: format.number(deeds[deed] ?? 0),
  }));

  return (
    <Epilogue
      title={t('ending.title')}
      pages={PAGES.map((page) => ({
        picture: <Picture key={page} drawing={plates[page]} size={520} />,
        text: t(`ending.${page}`),
      }))}
      deeds={rows}
      nextLabel={t('ending.next')}
      closeLabel={t('ending.close')}
      onClose={onClose}
    />
  );
}
