import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { troopDrawings } from '@/art/realm';
import type { TroopId } from '@/core/troops';
import { Button, Facts, List, ListRow, Note, Stack, useFormat, useGameDate } from '@/ui';
import { CountPicker, HasteButton, ResourceAmounts, Subject, TimeMeter } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { priceOfSoldiers, type Training } from '../rules/queries';
import { ActionButton } from './ActionButton';
import { useArmy } from './context';
import styles from './Panels.module.css';

const FIRST_OFFER = 5;

interface InTrainingProps {
  readonly troop: TroopId;
  readonly training: Training;
}

function InTraining({ troop, training }: InTrainingProps): ReactNode {
  const { t } = useTranslation('army');
  const dateOf = useGameDate();
  const { count, squad, startedAt, squadReadyAt, allReadyAt } = training;
  return (
    <List>
      <ListRow
        title={t('recruit.inTraining', { amount: count })}
        note={count > squad ? t('recruit.allReady', { time: dateOf(allReadyAt) }) : undefined}
        action={
          <ActionButton size="small" action={{ type: 'cancelTraining', troop }}>
            {t('recruit.cancel')}
          </ActionButton>
        }
      >
        <TimeMeter
          label={t('recruit.squad', { amount: squad })}
          from={startedAt}
          until={squadReadyAt}
        />
        <HasteButton target={{ kind: 'training', troop }} />
      </ListRow>
    </List>
  );
}

interface RecruitPanelProps {
  readonly troop: TroopId;
  /** Of one soldier in battle. */
  readonly strength: number;
  /** Left out in the building's own window. */
  readonly onGoBuild?: () => void;
}

export function RecruitPanel({ troop, strength, onGoBuild }: RecruitPanelProps): ReactNode {
  const { t } = useTranslation(['army', 'realm']);
  const format = useFormat();
  const army = useArmy();
  const { canTrain, most, limitedBy, time, timePerCell, training } = useLive(() =>
    army.offer(troop),
  );
  const [wanted, setWanted] = useState(FIRST_OFFER);
  const chosen = Math.min(wanted, most);
  // With nobody affordable the button asks for one, so that its refusal names what is missing.
  const count = most === 0 ? 1 : chosen;

  return (
    <div className={styles.orders}>
      <Subject drawing={troopDrawings[troop]} heading={t(`realm:troops.${troop}`)}>
        <Note>{t(`about.${troop}`, { strength, pace: format.duration(timePerCell) })}</Note>
      </Subject>
      {training && <InTraining troop={troop} training={training} />}
      {canTrain && (
        <>
          <div className={styles.count}>
            <CountPicker
              label={t('recruit.count')}
              value={chosen}
              most={most}
              onChange={setWanted}
            />
          </div>
          <div className={styles.terms}>
            <Facts
              rows={[
                {
                  label: t('recruit.price'),
                  value: <ResourceAmounts resources={priceOfSoldiers(count)} />,
                },
                { label: t('recruit.time'), value: format.duration(time * count) },
              ]}
            />
          </div>
        </>
      )}
      <Stack className={canTrain ? styles.confirm : undefined}>
        {!canTrain && onGoBuild ? (
          <>
            <Note>{t(`nowhereToTrain.${troop}`)}</Note>
            <Button variant="primary" onClick={onGoBuild}>
              {t('recruit.goBuild')}
            </Button>
          </>
        ) : (
          <ActionButton variant="primary" sound={null} action={{ type: 'recruit', troop, count }}>
            {t('recruit.confirm')}
          </ActionButton>
        )}
      </Stack>
      {canTrain && (
        <Note>
          {t('recruit.upkeep')} {t(`recruit.limitedBy.${limitedBy}`)}
        </Note>
      )}
    </div>
  );
}
