import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { troopDrawings } from '@/art/realm';
import { headcount, TROOP_IDS, type TroopId, type Troops } from '@/core/troops';
import { Button, Picture, Popup, RoundButton, Row, Stack, Tabs } from '@/ui';
import { Provenance } from '@/ui/currencies';
import { TroopTable } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { useArmy } from './context';
import { DismissPopup } from './DismissPopup';
import { GarrisonPanel } from './GarrisonPanel';
import styles from './Panels.module.css';
import { Parade } from './Parade';
import { RecruitPanel } from './RecruitPanel';

const POSTS = ['free', 'garrison', 'marching', 'gathering', 'circle', 'total', 'recruits'] as const;
const SHOWN_WHEN_EMPTY: ReadonlySet<string> = new Set(['free', 'garrison', 'total']);

function Roster(): ReactNode {
  const { t } = useTranslation('army');
  const roster = useLive(useArmy().roster);
  const [isDismissing, setIsDismissing] = useState(false);
  const rows = POSTS.filter(
    (post) => SHOWN_WHEN_EMPTY.has(post) || headcount(roster[post]) > 0,
  ).map((post) => ({ label: t(`posts.${post}`), troops: roster[post] }));
  return (
    <Stack>
      <Parade troops={roster.total} />
      <TroopTable caption={t('where')} rows={rows} />
      <GarrisonPanel />
      <Provenance of="soldiers" />
      <Button size="small" onClick={() => setIsDismissing(true)}>
        {t('dismiss.title')}
      </Button>
      {isDismissing && <DismissPopup onClose={() => setIsDismissing(false)} />}
    </Stack>
  );
}

interface RecruitingProps {
  readonly strengths: Troops;
  readonly onGoBuild: (troop: TroopId) => void;
}

function Recruiting({ strengths, onGoBuild }: RecruitingProps): ReactNode {
  const { t } = useTranslation('realm');
  const { recruits } = useLive(useArmy().roster);
  const [chosen, setChosen] = useState<TroopId>('infantry');
  return (
    <Stack className={styles.recruiting}>
      <Row justify="center" gap={3} className={styles.troops}>
        {TROOP_IDS.map((troop) => (
          <RoundButton
            key={troop}
            label={t(`troops.${troop}`)}
            icon={<Picture drawing={troopDrawings[troop]} size={32} />}
            badge={recruits[troop]}
            pressed={troop === chosen}
            onClick={() => setChosen(troop)}
          />
        ))}
      </Row>
      <RecruitPanel
        key={chosen}
        troop={chosen}
        strength={strengths[chosen]}
        onGoBuild={() => onGoBuild(chosen)}
      />
    </Stack>
  );
}

interface ArmyPopupProps extends RecruitingProps {
  readonly onClose: () => void;
}

export function ArmyPopup({ onClose, ...recruiting }: ArmyPopupProps): ReactNode {
  const { t } = useTranslation('army');
  return (
    <Popup title={t('title')} tall onClose={onClose}>
      <Tabs
        label={t('title')}
        tabs={[
          { id: 'roster', label: t('tabs.roster'), content: <Roster /> },
          {
            id: 'recruit',
            label: t('tabs.recruit'),
            content: <Recruiting {...recruiting} />,
          },
        ]}
      />
    </Popup>
  );
}
