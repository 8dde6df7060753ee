import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Hint, Picture } from '@/ui';
import { minerPortrait } from '../../art/portraits';
import { upgradeCost } from '../../rules/formulas';
import { useMine } from '../context';
import type { Lesson } from './lesson';
import styles from './MineHud.module.css';

interface TutorialHintProps {
  readonly lesson: Lesson;
  readonly points?: 'down';
}

export function TutorialHint({ lesson, points }: TutorialHintProps): ReactNode {
  const { t } = useTranslation('mine');
  const mine = useMine();
  return (
    <Hint
      className={styles.hint}
      picture={<Picture drawing={minerPortrait(0)} size={44} />}
      points={points}
      onSkip={() => mine.dispatch({ type: 'skipTutorial' })}
    >
      {t(`tutorial.${lesson.words}`, { price: upgradeCost(1) })}
    </Hint>
  );
}
