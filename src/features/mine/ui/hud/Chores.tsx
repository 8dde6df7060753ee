import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import footprints from '~icons/game-icons/boot-prints';
import basket from '~icons/game-icons/basket';
import { Button, Icon, Row } from '@/ui';
import { canCollect, dropsOf } from '../../rules/queries/drops';
import { levelAwaited } from '../../rules/queries/routes';
import type { Season } from '../../rules/state';
import { ActionButton } from '../ActionButton';

/** Fewer than this are quicker, and nicer, to pick up by hand. */
const DROPS_WORTH_A_BUTTON = 3;

interface ChoresProps {
  readonly season: Season;
  readonly onOpenPlans: () => void;
  readonly onMoveOn: () => void;
}

/** Buttons that show only while there is something for them to do. */
export function Chores({ season, onOpenPlans, onMoveOn }: ChoresProps): ReactNode {
  const { t } = useTranslation('mine');
  const { arena } = season;
  const level = levelAwaited(season);
  const drops = dropsOf(arena).filter((drop) => canCollect(arena, drop)).length;
  return (
    <Row wrap justify="center" gap={1}>
      {arena.plans.length > 0 && (
        <Button
          variant={level ? 'gold' : 'secondary'}
          size="small"
          icon={<Icon shape={footprints} />}
          onClick={onOpenPlans}
        >
          {level ? t('hud.planWaits', { level }) : t('hud.plans', { amount: arena.plans.length })}
        </Button>
      )}
      {drops >= DROPS_WORTH_A_BUTTON && (
        <ActionButton
          variant="gold"
          size="small"
          icon={<Icon shape={basket} />}
          action={{ type: 'collectAll' }}
        >
          {t('hud.collectAll')}
        </ActionButton>
      )}
      {arena.isStaying && (
        <Button variant="primary" size="small" onClick={onMoveOn}>
          {t('arenas.moveOn')}
        </Button>
      )}
    </Row>
  );
}
