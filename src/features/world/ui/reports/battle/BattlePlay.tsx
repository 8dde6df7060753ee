import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { BattleResult } from '@/core/battles';
import { Button, cssVariables, Numeral, Picture } from '@/ui';
import { realmSounds } from '@/ui/realm';
import { battlefield } from '../../../art/battlefield';
import { targetPicture } from '../../../art/targetPicture';
import type { Report } from '../../../rules/state';
import { sidesOf } from '../sides';
import styles from './Battle.module.css';
import { Ranks } from './Ranks';
import { type Host, stageBattle } from './staging';
import { useRounds } from './useRounds';

interface TallyProps {
  readonly name: string;
  readonly host: Host;
  readonly at: number;
}

function Tally({ name, host: { standing }, at }: TallyProps): ReactNode {
  const [all = 0] = standing;
  const left = standing[Math.min(at, standing.length - 1)] ?? 0;
  return (
    <span className={styles.tally} style={cssVariables({ '--left': left / Math.max(1, all) })}>
      {name} <Numeral key={left}>{left}</Numeral>
    </span>
  );
}

interface BattlePlayProps {
  readonly report: Report;
  readonly battle: BattleResult;
  /** The words under the picture. */
  readonly children: ReactNode;
}

/** The picture is for the eye alone: the report around it says the same in words. */
export function BattlePlay({ report, battle, children }: BattlePlayProps): ReactNode {
  const { t } = useTranslation(['world', 'ui']);
  const sides = sidesOf(report, battle);
  const hasWon = battle[battle.winner] === sides.ours;
  const { rounds, ours, theirs } = stageBattle(sides.ours, sides.theirs);
  const { at, toggle } = useRounds(rounds, hasWon ? realmSounds.victory : realmSounds.defeat);
  const round = rounds[at];
  const isRaid = report.kind === 'raid';
  const stake = targetPicture(isRaid ? { kind: 'home' } : report.target);
  const field = useMemo(() => battlefield(stake, isRaid), [stake, isRaid]);

  return (
    <div className={styles.play}>
      <div className={styles.plate} aria-hidden>
        <Picture drawing={field} size={420} className={styles.field} />
        <Ranks host={theirs} side="raiders" at={at} round={round} hasWon={!hasWon} />
        <Ranks host={ours} side="ours" at={at} round={round} hasWon={hasWon} />
        <div className={styles.tallies}>
          <Tally name={t('report.ours')} host={ours} at={at} />
          <Tally name={t('report.theirs')} host={theirs} at={at} />
        </div>
        {round && (
          <strong key={round} className={styles.cry}>
            {t(`report.rounds.${round}`)}
          </strong>
        )}
      </div>
      <div className={styles.caption}>
        <div>{children}</div>
        {toggle && (
          <Button size="small" onClick={toggle}>
            {t(round ? 'ui:skip' : 'report.again')}
          </Button>
        )}
      </div>
    </div>
  );
}
