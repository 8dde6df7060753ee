import { type ComponentProps, memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import cog from '~icons/game-icons/cog';
import swords from '~icons/game-icons/crossed-swords';
import hourglass from '~icons/game-icons/sands-of-time';
import { headcount } from '@/core/troops';
import { Countdown, Icon } from '@/ui';
import { MapTag } from '@/ui/realm';
import type { Target } from '../../rules/targets/target';
import { useWording } from '../useWording';
import styles from './Labels.module.css';

type Tone = ComponentProps<typeof MapTag>['tone'];

const TONES: Readonly<Record<Target['kind'], Tone>> = {
  camp: 'plum',
  town: 'cream',
  castle: 'red',
  point: 'gold',
  rift: 'blue',
};

const STANDING_TONES = { open: undefined, ally: 'fir', broken: 'grey' } as const;

interface TargetLabelProps {
  readonly target: Target;
  readonly isNamed: boolean;
}

export const TargetLabel = memo(function TargetLabel({
  target,
  isNamed,
}: TargetLabelProps): ReactNode {
  const { t } = useTranslation(['world', 'realm']);
  const { name } = useWording();
  const { kind, level, standing, garrison, expiresAt } = target;
  const until = standing.kind === 'broken' ? standing.until : expiresAt;
  const men = standing.kind === 'open' ? headcount(garrison) : 0;
  return (
    <MapTag tone={STANDING_TONES[standing.kind] ?? TONES[kind]}>
      {isNamed && <span className={styles.name}>{name(target)}</span>}
      <span className={styles.figures}>
        {kind === 'town' && <Icon shape={cog} />}
        {kind !== 'castle' && <span>{t('realm:shortLevel', { level })}</span>}
        {men > 0 && <Icon shape={swords} />}
        {men > 0 && men}
        {until !== undefined && <Icon shape={hourglass} />}
        {until !== undefined && <Countdown short until={until} />}
      </span>
      {isNamed && kind === 'town' && <span className={styles.small}>{t('map.computer')}</span>}
    </MapTag>
  );
});
