import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Glyph, List, Note, Picture, RoundButton, Row, Stack, useToast } from '@/ui';
import { useLive } from '@/ui/services';
import { plates } from '../art/plates';
import { CHAPTER_IDS, type ChapterId, LAST_STEP, stepsIn } from '../content/steps';
import { openChapters } from '../rules/steps';
import { ActionButton } from './ActionButton';
import styles from './Book.module.css';
import { useTale, useTaleState } from './context';
import { Ending } from './Ending';
import type { Go } from './ErrandButton';
import { ErrandRow } from './ErrandRow';
import { useStepSuggestion } from './useSuggestion';

function Steps({ chapter, onGo }: { readonly chapter: ChapterId; readonly onGo: Go }): ReactNode {
  const { t } = useTranslation('tale');
  const steps = useLive(useTale().steps).filter(({ id }) => stepsIn(chapter).includes(id));
  const next = useStepSuggestion();
  return (
    <List>
      {steps.map((step) => {
        const isNext = step.id === next?.errand.id;
        const isTold = isNext && step.status === 'open';
        return (
          <ErrandRow
            key={step.id}
            errand={step}
            title={t(`steps.${step.id}.task`)}
            isNext={isNext}
            onGo={onGo}
          >
            <p className={styles.telling}>
              {isTold ? next.telling : t(`steps.${step.id}.telling`)}
            </p>
            {step.isPassed && step.status === 'open' && <Note>{t('passed')}</Note>}
            {isTold && step.id !== LAST_STEP && (
              <ActionButton size="small" action={{ type: 'pass', step: step.id }}>
                {t('pass')}
              </ActionButton>
            )}
          </ErrandRow>
        );
      })}
    </List>
  );
}

function EndingAgain(): ReactNode {
  const { t } = useTranslation('tale');
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setIsOpen(true)}>
        {t('ending.again')}
      </Button>
      {isOpen && <Ending onClose={() => setIsOpen(false)} />}
    </>
  );
}

/** The tale so far, a chapter to a page. It lies open at the step being told. */
export function Book({ onGo }: { readonly onGo: Go }): ReactNode {
  const { t } = useTranslation('tale');
  const tale = useTale();
  const toast = useToast();
  const isSetAside = useTaleState((state) => state.isSetAside);
  const isEndingSeen = useTaleState((state) => state.isEndingSeen);
  const last = useTaleState((state) => openChapters(state).length - 1);
  const told = useLive(() => {
    const next = tale.next();
    return next && CHAPTER_IDS.findIndex((id) => stepsIn(id).includes(next.id));
  });
  const [turnedTo, turnTo] = useState<number>();
  const page = turnedTo ?? told ?? last;
  const chapter = CHAPTER_IDS[page] ?? 'roads';

  const turn = (by: number): ReactNode => (
    <RoundButton
      label={t(by < 0 ? 'earlier' : 'later')}
      icon={<Glyph name={by < 0 ? 'back' : 'arrow'} />}
      refusal={page + by < 0 || page + by > last ? t('refusals.notOnOffer') : undefined}
      onClick={() => turnTo(page + by)}
    />
  );

  return (
    <Stack gap={2}>
      <Row justify="space-between">
        {last > 0 && turn(-1)}
        <h3 className={styles.heading}>
          {t('chapter', { number: page + 1, name: t(`chapters.${chapter}.name`) })}
        </h3>
        {last > 0 && turn(1)}
      </Row>
      {isSetAside && (
        <Row justify="space-between">
          <Note>{t('asideNote')}</Note>
          <ActionButton variant="primary" size="small" action={{ type: 'resume' }}>
            {t('resume')}
          </ActionButton>
        </Row>
      )}
      <div>
        <Picture drawing={plates.shore} size={240} label={t('teller')} className={styles.plate} />
        <p className={styles.opening}>{t(`chapters.${chapter}.opening`)}</p>
      </div>
      <Steps chapter={chapter} onGo={onGo} />
      <Row wrap justify="center">
        {isEndingSeen && <EndingAgain />}
        {!isSetAside && told !== undefined && (
          <ActionButton
            size="small"
            action={{ type: 'setAside' }}
            onDone={() => toast(t('asideNews'))}
          >
            {t('setAside')}
          </ActionButton>
        )}
      </Row>
    </Stack>
  );
}
