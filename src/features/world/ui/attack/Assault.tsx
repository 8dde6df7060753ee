import type { ReactNode, RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import { headcount, type Troops } from '@/core/troops';
import { Button, Facts, Note, Row, Stack } from '@/ui';
import { MusterPicker } from '@/ui/realm';
import type { MarchPlan } from '../../rules/queries/plan';
import { useWorldState } from '../context';
import { Loot } from '../Loot';
import styles from './Attack.module.css';
import { CommanderChoice } from './CommanderChoice';
import { PlanFacts } from './PlanFacts';
import { TargetSubject } from './TargetSubject';
import type { Draft } from './useMarchOrder';
import { Warnings } from './Warnings';

interface AssaultProps extends Draft {
  readonly plan: MarchPlan;
  readonly free: Troops;
  readonly commanderRef: RefObject<HTMLDivElement | null>;
}

/** The choice of a force, beside all that is known of how it would fare. */
export function Assault({ order, plan, change, free, commanderRef }: AssaultProps): ReactNode {
  const { t } = useTranslation('world');
  const isFirstMarch = useWorldState(
    ({ isTutorialDone, counters }) => !isTutorialDone && counters.marchesSent === 0,
  );
  const { target, forecast, needed, recommended } = plan;
  const available = headcount(free);
  const prize = {
    label: t(plan.gathering ? 'attack.holds' : 'attack.loot'),
    value: <Loot loot={target.loot} gems={target.gems} />,
  };

  function advice(): string {
    if (available === 0) return t('attack.nobodyFree');
    if (isFirstMarch && needed <= available) return t('tutorial.send', { needed });
    if (needed > available && forecast?.wallPercentLeft) return t('attack.walled', { needed });
    if (needed > available) return t('attack.tooFew', { needed });
    return t(target.kind === 'rift' ? 'attack.neededAtRift' : 'attack.needed', { needed });
  }

  return (
    <div className={styles.columns}>
      <Stack gap={2}>
        <Warnings plan={plan} />
        <div>
          <TargetSubject target={target} />
          <Facts rows={[prize]} />
        </div>
      </Stack>
      <Stack gap={2} className={styles.force}>
        <MusterPicker
          label={t('attack.soldiers')}
          pool={free}
          value={order.soldiers}
          onChange={(soldiers) => change({ soldiers })}
        />
        {available > 0 && (
          <Row justify="center" wrap gap={1}>
            {needed <= available && (
              <Button size="small" onClick={() => change({ soldiers: recommended })}>
                {t('attack.recommended', { amount: recommended })}
              </Button>
            )}
            <Button size="small" onClick={() => change({ soldiers: available })}>
              {t('attack.all')}
            </Button>
          </Row>
        )}
        {(forecast || available === 0) && <Note>{advice()}</Note>}
        {forecast && (
          <CommanderChoice
            ref={commanderRef}
            value={order.commander}
            onChange={(commander) => change({ commander })}
          />
        )}
      </Stack>
      <PlanFacts plan={plan} />
    </div>
  );
}
