import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import hourglass from '~icons/game-icons/hourglass';
import ladder from '~icons/game-icons/ladder';
import { Button, Counter, Icon, Numeral, Row, useFormat, VisuallyHidden } from '@/ui';
import { useMoment } from '@/ui/services';
import { gridOf } from '../../rules/queries/ground';
import type { Season } from '../../rules/state';
import styles from './MineHud.module.css';

interface ProgressProps {
  readonly season: Season;
  readonly onOpenArenas: () => void;
  readonly onOpenBoard: () => void;
  /** The coins, while the ore's panel may cover their own corner. */
  readonly coins: ReactNode;
}

/** How far the arena is dug, and how long the season has left. */
export function Progress({ season, onOpenArenas, onOpenBoard, coins }: ProgressProps): ReactNode {
  const { t } = useTranslation('mine');
  const { depth, layout } = gridOf(season.arena);
  const format = useFormat();
  // Not a `Countdown`: the role of a timer would keep its text out of the button's name.
  const timeLeft = useMoment(({ now }) => format.roughDuration(season.endsAt - now));
  return (
    <Row className={clsx(styles.progress, coins && styles.withCoins)}>
      <Counter
        label={t('hud.depth')}
        picture={<Icon shape={ladder} />}
        value={depth}
        max={layout.height}
        onClick={onOpenArenas}
      />
      <Button
        variant="secondary"
        size="small"
        icon={<Icon shape={hourglass} />}
        onClick={onOpenBoard}
      >
        <VisuallyHidden>{t('season.left')}</VisuallyHidden>
        <Numeral>{timeLeft}</Numeral>
      </Button>
      {coins && <div className={styles.displaced}>{coins}</div>}
    </Row>
  );
}
