import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import meal from '~icons/game-icons/meal';
import { Alarm } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { useTown } from '../context';

export function HungerAlarm({ onClick }: { readonly onClick: () => void }): ReactNode {
  const { t } = useTranslation('town');
  const hunger = useLive(useTown().hunger);
  if (hunger.kind === 'fed') return null;
  return (
    <Alarm
      shape={meal}
      tone={hunger.kind === 'hungry' ? 'red' : 'gold'}
      brief={t('hunger.brief')}
      words={t(`hunger.${hunger.kind}`)}
      at={hunger.kind === 'looming' ? hunger.startsAt : undefined}
      onClick={onClick}
    />
  );
}
