import { type ReactNode, useState } from 'react';
import { Button, Confirm, Icon, Popup, Row, Stack } from '@/ui';
import { landOf } from '../../rules/run/state';
import { MARKS } from '../icons/marks';
import { ReferenceButtons } from '../menu/ReferenceButtons';
import { useRunWords } from '../useRunWords';
import { useWords } from '../useWords';
import styles from './RunMenu.module.css';
import { SpeedChoice } from './SpeedChoice';
import { useTable } from './table';

export interface RunMenuProps {
  readonly exit: ReactNode;
  readonly tools: ReactNode;
  readonly onLeave: () => void;
  readonly onClose: () => void;
}

export function RunMenu({ exit, tools, onLeave, onClose }: RunMenuProps): ReactNode {
  const { t, lore } = useWords();
  const { run, dispatch } = useTable();
  const { terms } = useRunWords();
  const [isGivingUp, setGivingUp] = useState(false);

  function giveUp(): void {
    dispatch({ type: 'abandon' });
    onClose();
  }

  return isGivingUp ? (
    <Confirm
      title={t('menu.giveUp')}
      confirmLabel={t('menu.giveUp')}
      onConfirm={giveUp}
      onClose={onClose}
    >
      {t('menu.giveUpWarning')}
    </Confirm>
  ) : (
    <Popup
      title={lore(`lands.${landOf(run)}`)}
      onClose={onClose}
      footerAside
      footer={
        <Row>
          {exit}
          {tools}
        </Row>
      }
    >
      <Stack>
        <div className={styles.choices}>
          <ReferenceButtons wide />
          <Button wide icon={<Icon shape={MARKS.map} />} onClick={onLeave}>
            {t('menu.toEdge')}
          </Button>
          {run.stage.kind !== 'over' && (
            <Button wide icon={<Icon shape={MARKS.giveUp} />} onClick={() => setGivingUp(true)}>
              {t('menu.giveUp')}
            </Button>
          )}
        </div>
        <SpeedChoice />
        <p>
          {terms(run.setup)} {t('menu.saved')}
        </p>
      </Stack>
    </Popup>
  );
}
