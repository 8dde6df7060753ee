import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Hint, Picture } from '@/ui';
import { minerPortrait } from '../../art/portraits';
import { upgradeCost } from '../../rules/formulas';
import { useMine } from '../context';
import type { Lesson } from './lesson';
import styles from './MineHud.module.css';

export function TutorialHint({ lesson }: { readonly lesson: Lesson }): ReactNode {
  const { t } = useTranslation('mine');
  const mine = useMine();
  const isAboutTheBar = lesson.words === 'upgrade';
  return (
    <Hint
      className={isAboutTheBar ? undefined : styles.hint}
      picture={<Picture drawing={minerPortrait(0)} size={44} />}
      points={isAboutTheBar ? 'down' : undefined}
      onSkip={() => mine.dispatch({ type: 'skipTutorial' })}
    >
      {t(`tutorial.${lesson.words}`, { price: upgradeCost(1) })}
    </Hint>
  );
}
