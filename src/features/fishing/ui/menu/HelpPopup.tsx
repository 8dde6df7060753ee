import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HowToPlay } from '@/ui';
import { fishPicture } from '../../art/fishPicture';
import { tackleSheet } from '../../art/tackleSheet';
import { WATERS } from '../../content/waters';
import { waterOf } from '../../rules/waters';
import { useFishingState } from '../context';

export function HelpPopup({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useTranslation('fishing');
  const water = useFishingState(waterOf);
  const lessons = [
    ['cast', tackleSheet.classic],
    ['hook', tackleSheet.alert],
    ['reel', fishPicture('perch', 'plain')],
    ['run', fishPicture('pike', 'plain')],
    ['sky', tackleSheet.rainCloud],
  ] as const;
  const steps = [
    ...lessons.map(([topic, picture]) => ({
      picture,
      title: t(`help.${topic}Title`),
      text: t(`help.${topic}`),
    })),
    {
      picture: tackleSheet.duck,
      title: t(`waters.${water}`),
      text: t(`twists.${WATERS[water].twist}`),
    },
  ];
  return <HowToPlay title={t('menu.help')} steps={steps} onClose={onClose} />;
}
