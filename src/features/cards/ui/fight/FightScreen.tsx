import { clsx } from 'clsx';
import { type ReactNode, useEffect } from 'react';
import { cssVariables, Hint, lazyPart } from '@/ui';
import { cssImage } from '@/ui/pictures/pictureUrl';
import { lessonArrow } from '../../art/lessonArrow';
import { foresee } from '../../rules/queries/foresight';
import type { StageOf } from '../../rules/run/state';
import { PileButtons } from '../run/PileButtons';
import { RelicsButton } from '../run/RelicsButton';
import { useTable } from '../run/table';
import { useWords } from '../useWords';
import { Field } from './Field';
import styles from './FightScreen.module.css';
import { Hand } from './Hand';
import lessonStyles from './Lesson.module.css';
import { outlookAhead, outlookDuring } from './outlook';
import { Prompt } from './Prompt';
import { Timeline } from './Timeline';
import { useControls } from './useControls';
import { useFightKeys } from './useFightKeys';
import { useLesson } from './useLesson';
import { usePlayback } from './usePlayback';

const Defeat = lazyPart(async () => (await import('../rooms/Defeat')).Defeat, { ahead: true });

interface FightScreenProps {
  readonly stage: StageOf<'fight'>;
  readonly tools: ReactNode;
}

export function FightScreen({ stage, tools }: FightScreenProps): ReactNode {
  const { t } = useWords();
  const { dispatch } = useTable();
  const { current, turn, seen, cues, pace, hurry } = usePlayback();
  const { lesson, subjects, skip } = useLesson();
  const fight = current?.fight ?? stage.fight;
  const isLocked = current !== undefined;
  const controls = useControls(fight, { isLocked, hurry });
  useFightKeys(fight, controls);

  const foresight = controls.considered && foresee(fight, controls.considered);
  const outlook = isLocked ? outlookDuring(turn, fight) : outlookAhead(fight, controls.considered);
  const ending = isLocked ? null : fight.outcome;

  useEffect(() => {
    if (ending === 'won') dispatch({ type: 'leaveFight' });
  }, [ending, dispatch]);

  if (ending === 'lost') return <Defeat rank={stage.rank} tools={tools} />;

  const hint = lesson && <Hint onSkip={skip}>{t(`lessons.${lesson}`)}</Hint>;

  return (
    <div className={styles.room}>
      <div
        className={clsx(styles.fight, lessonStyles.pointing)}
        style={cssVariables({ '--arrow-picture': cssImage(lessonArrow) })}
        data-lit={isLocked || controls.picked !== undefined ? undefined : subjects.join(' ')}
        onContextMenu={(event) => {
          if (controls.picked === undefined) return;
          event.preventDefault();
          controls.cancel();
        }}
      >
        <div className={styles.bar}>
          <div className={styles.tools}>{tools}</div>
          <div className={styles.piles}>
            <PileButtons fight={fight} />
          </div>
          <div className={styles.relics}>
            <RelicsButton />
          </div>
        </div>
        <Timeline fight={fight} outlook={outlook} until={foresight?.until ?? turn.at(-1)?.second} />
        <Field
          fight={fight}
          controls={controls}
          foresight={foresight}
          marks={outlook.marks}
          seen={seen}
          cues={cues}
          pace={pace}
        />
        <Prompt fight={fight} controls={controls} foresight={foresight} seen={seen} hint={hint} />
        <Hand fight={fight} settled={stage.fight} controls={controls} isLocked={isLocked} />
      </div>
    </div>
  );
}
