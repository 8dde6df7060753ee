import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Hint, Picture } from '@/ui';
import { minerPortrait } from '../../art/portraits';
import { upgradeCost } from '../../rules/formulas';
import { useMine } from '../context';
import type { Lesson } from './lesson';

export function TutorialHint({ lesson }: { readonly lesson: Lesson }): ReactNode {
  const { t } = useTranslation('mine');
  const mine = useMine();
  return (
    <Hint
      picture={<Picture drawing={minerPortrait(0)} size={44} />}
      points={lesson.words === 'upgrade' ? 'down' : undefined}
      onSkip={() => mine.dispatch({ type: 'skipTutorial' })}
    >
      {t(`tutorial.${lesson.words}`, { price: upgradeCost(1) })}
    </Hint>
  );
}
