import { type ReactNode, useState } from 'react';
import { Button, Confirm, Icon, Popup, RoundButton, Row, Stack } from '@/ui';
import { landOf } from '../../rules/run/state';
import { MARKS } from '../icons/marks';
import { ReferenceButtons } from '../menu/ReferenceButtons';
import { useWords } from '../useWords';
import styles from './RunMenuButton.module.css';
import { SpeedChoice } from './SpeedChoice';
import { useTable } from './table';

interface RunMenuButtonProps {
  readonly exit: ReactNode;
  readonly tools: ReactNode;
  readonly onLeave: () => void;
}

export function RunMenuButton({ exit, tools, onLeave }: RunMenuButtonProps): ReactNode {
  const { t, lore } = useWords();
  const { run, dispatch } = useTable();
  const [opened, open] = useState<'menu' | 'giveUp'>();
  const close = (): void => open(undefined);

  function giveUp(): void {
    dispatch({ type: 'abandon' });
    close();
  }

  return (
    <>
      <span className={styles.exit}>{exit}</span>
      <RoundButton
        label={t('menu.label')}
        icon={<Icon shape={MARKS.menu} />}
        onClick={() => open('menu')}
      />
      {opened === 'menu' && (
        <Popup
          title={lore(`lands.${landOf(run)}`)}
          onClose={close}
          footer={
            <Row>
              {exit}
              {tools}
            </Row>
          }
        >
          <Stack>
            <SpeedChoice />
            <Row wrap justify="center">
              <ReferenceButtons />
              <Button icon={<Icon shape={MARKS.map} />} onClick={onLeave}>
                {t('menu.toEdge')}
              </Button>
              {run.stage.kind !== 'over' && (
                <Button icon={<Icon shape={MARKS.giveUp} />} onClick={() => open('giveUp')}>
                  {t('menu.giveUp')}
                </Button>
              )}
            </Row>
            <p>{t('menu.saved', { seed: run.setup.seed })}</p>
          </Stack>
        </Popup>
      )}
      {opened === 'giveUp' && (
        <Confirm
          title={t('menu.giveUp')}
          confirmLabel={t('menu.giveUp')}
          onConfirm={giveUp}
          onClose={close}
        >
          {t('menu.giveUpWarning')}
        </Confirm>
      )}
    </>
  );
}
