import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyNote, List, ListRow, Picture, Popup, useFormat } from '@/ui';
import { useMoment } from '@/ui/services';
import { objectDrawings } from '../../art/objectDrawings';
import { oreById } from '../../rules/queries/ground';
import { planProgress } from '../../rules/queries/routes';
import type { Plan, Season } from '../../rules/state';
import { ActionButton } from '../ActionButton';

function PlanRow({ season, plan }: { readonly season: Season; readonly plan: Plan }): ReactNode {
  const { t } = useTranslation('mine');
  const format = useFormat();
  const note = useMoment(({ now }) => {
    const { steps, duration, waitsForLevel } = planProgress(season, plan, now);
    const time = format.duration(duration).replaceAll(' ', '\u00A0');
    return waitsForLevel
      ? t('plans.waits', { level: waitsForLevel })
      : t('plans.left', { count: steps.length, time });
  });
  const ore = oreById(season.arena, plan.target);
  if (!ore) return null;
  return (
    <ListRow
      picture={<Picture drawing={objectDrawings[ore.kind]} size={44} />}
      title={t('panel.title', { name: t(`objects.${ore.kind}`), level: ore.level })}
      note={note}
      action={
        <ActionButton
          variant="secondary"
          size="small"
          action={{ type: 'cancelPlan', object: plan.target }}
        >
          {t('plans.cancel')}
        </ActionButton>
      }
    />
  );
}

interface PlansPopupProps {
  readonly season: Season;
  readonly onClose: () => void;
}

export function PlansPopup({ season, onClose }: PlansPopupProps): ReactNode {
  const { t } = useTranslation('mine');
  const { plans } = season.arena;
  return (
    <Popup title={t('plans.title')} onClose={onClose}>
      {plans.length === 0 ? (
        <EmptyNote>{t('plans.none')}</EmptyNote>
      ) : (
        <List>
          {plans.map((plan) => (
            <PlanRow key={plan.target} season={season} plan={plan} />
          ))}
        </List>
      )}
    </Popup>
  );
}
