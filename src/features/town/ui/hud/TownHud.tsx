import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import hammer from '~icons/game-icons/hammer-nails';
import type { CounterId } from '@/core/resources';
import { Icon, Plaque, RoundButton, Title } from '@/ui';
import { useLive } from '@/ui/services';
import { useTown } from '../context';
import type { TownWindow } from '../OpenedWindow';
import { HungerAlarm } from './HungerAlarm';
import { StockBar } from './StockBar';
import styles from './TownHud.module.css';

interface TownHudProps {
  readonly tools: ReactNode;
  readonly army: ReactNode;
  readonly alarms: ReactNode;
  readonly counters: readonly CounterId[] | undefined;
  readonly onOpen: (window: TownWindow) => void;
}

/** Only its styles move the controls when the phone is turned, so their popups stay open. */
export function TownHud({ tools, army, alarms, counters, onOpen }: TownHudProps): ReactNode {
  const { t } = useTranslation('town');
  const town = useTown();
  const orders = useLive(() => town.queue().length);
  return (
    <div className={styles.hud}>
      <Plaque className={styles.title}>
        <Title level={1}>{t('title')}</Title>
      </Plaque>
      <div className={styles.stocks}>
        <StockBar counters={counters} onClick={() => onOpen('stores')} />
      </div>
      <div className={styles.alarms}>
        <HungerAlarm onClick={() => onOpen('hunger')} />
        {alarms}
      </div>
      <div className={styles.buildings}>
        <RoundButton
          label={t('list.title')}
          caption={t('list.title')}
          tone="red"
          icon={<Icon shape={hammer} />}
          badge={orders}
          onClick={() => onOpen('buildings')}
        />
      </div>
      <div className={styles.army}>{army}</div>
      <div className={styles.tools}>{tools}</div>
    </div>
  );
}
