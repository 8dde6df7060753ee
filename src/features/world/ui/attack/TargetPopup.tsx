import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { headcount, type Troops } from '@/core/troops';
import { EmptyNote, Popup, Stack, Tabs } from '@/ui';
import type { Mark } from '../../rules/state';
import { ActionButton } from '../ActionButton';
import { Friendship, GiftButton } from '../circle/Friendship';
import { useWording } from '../useWording';
import { Assault } from './Assault';
import styles from './Attack.module.css';
import { CommanderShortcut } from './CommanderChoice';
import { Gist } from './Gist';
import { TargetSubject } from './TargetSubject';
import { useMarchOrder } from './useMarchOrder';
import { Verdict } from './Verdict';

interface TargetPopupProps {
  readonly mark: Mark;
  readonly free: Troops;
  readonly firstTab?: 'attack' | 'gifts';
  readonly onClose: () => void;
}

/** The attack window. A neighbour's also offers gifts. */
export function TargetPopup({
  mark,
  free,
  firstTab = 'attack',
  onClose,
}: TargetPopupProps): ReactNode {
  const { t } = useTranslation('world');
  const title = useWording().name(mark);
  const draft = useMarchOrder(mark.id);
  const [tab, setTab] = useState(firstTab);
  const commanderRef = useRef<HTMLDivElement>(null);
  const { order, plan } = draft;

  if (!plan) {
    return (
      <Popup title={title} size="small" onClose={onClose}>
        <EmptyNote>{t('refusals.noSuchTarget')}</EmptyNote>
      </Popup>
    );
  }

  const { target, troops, forecast, gathering } = plan;
  const isOpen = target.standing.kind === 'open';
  const isAlly = target.standing.kind === 'ally';
  const attack = isOpen ? (
    <Assault {...draft} plan={plan} free={free} commanderRef={commanderRef} />
  ) : (
    <TargetSubject target={target} />
  );
  const gifts = (
    <Stack>
      <TargetSubject target={target} />
      <Friendship neighbour={target.id} />
    </Stack>
  );
  const tabs = [
    { id: 'attack', label: t('attack.tab'), content: attack },
    { id: 'gifts', label: t('gifts.tab'), content: gifts },
  ] as const;

  const footer = (
    <>
      {isOpen && forecast && headcount(troops) > 0 && (
        <>
          <Verdict chance={forecast.chance} />
          <Gist ours={forecast.attacker} theirs={forecast.defender} travelTime={plan.travelTime} />
          <CommanderShortcut to={commanderRef} />
        </>
      )}
      <ActionButton variant="primary" action={{ type: 'send', ...order }} onDone={onClose}>
        {t(gathering ? 'attack.gather' : 'attack.send')}
      </ActionButton>
    </>
  );

  return (
    <Popup
      title={title}
      size={isOpen ? 'wide' : 'medium'}
      onClose={onClose}
      footerAside
      footer={!isAlly && (tab === 'attack' ? footer : <GiftButton neighbour={target.id} />)}
    >
      {target.kind !== 'town' && attack}
      {isAlly && gifts}
      {target.kind === 'town' && !isAlly && (
        <div className={styles.tabs}>
          <Tabs label={title} tabs={tabs} value={tab} onChange={setTab} />
        </div>
      )}
    </Popup>
  );
}
