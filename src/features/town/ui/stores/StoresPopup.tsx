import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import hammer from '~icons/game-icons/hammer-nails';
import { resourceDrawings } from '@/art/realm';
import { RESOURCE_IDS, type ResourceId } from '@/core/resources';
import { Icon, List, ListRow, Meter, Note, Picture, Popup, RoundButton, useFormat } from '@/ui';
import { Provenance } from '@/ui/currencies';
import { useRealmText } from '@/ui/realm';
import { useLive, useServices } from '@/ui/services';
import { type BuildingId, PRODUCER_OF } from '../../content/buildings';
import { useTown } from '../context';
import { useOutlook } from '../hud/useOutlook';

type Open = (building: BuildingId) => void;

interface StoreRowProps {
  readonly id: ResourceId | 'people';
  readonly amount: number;
  readonly capacity: number;
  readonly lines: readonly string[];
  readonly source: BuildingId;
  readonly onOpen: Open;
}

function StoreRow({ id, amount, capacity, lines, source, onOpen }: StoreRowProps): ReactNode {
  const { t } = useTranslation(['town', 'realm']);
  const format = useFormat();
  return (
    <ListRow
      picture={<Picture drawing={resourceDrawings[id]} size={40} />}
      title={
        <Meter
          captioned
          label={t(`realm:resources.${id}`)}
          value={amount}
          max={capacity}
          tone={amount >= capacity ? 'gold' : 'green'}
          valueText={`${format.number(amount)}/${format.number(capacity)}`}
        />
      }
      action={
        <RoundButton
          label={t(`buildings.${source}.name`)}
          icon={<Icon shape={hammer} />}
          onClick={() => onOpen(source)}
        />
      }
      below={
        <>
          {lines.map((line) => (
            <Note key={line}>{line}</Note>
          ))}
          <Provenance of={id} />
        </>
      }
    />
  );
}

function ResourceRow({
  id,
  onOpen,
}: {
  readonly id: ResourceId;
  readonly onOpen: Open;
}): ReactNode {
  const { t } = useTranslation('town');
  const { perHour, signed } = useRealmText();
  const { moment } = useServices();
  const town = useTown();
  const outlookOf = useOutlook('roughDuration');
  const row = useLive(() => {
    const stock = town.stocks()[id];
    const { civilians, soldiers } = town.people().eaten;
    const { amount, capacity, produced, bonus, depositPercent } = stock;
    const parts = [
      t('stores.produced', { amount: signed(produced), percent: depositPercent }),
      bonus > 0 && t('stores.bonus', { amount: signed(bonus) }),
      id === 'food' &&
        t('stores.eaten', { civilians: signed(-civilians), soldiers: signed(-soldiers) }),
    ];
    const outlook = outlookOf(stock, moment.getState().now).words;
    const lines = [`${perHour(stock.perHour)}, ${outlook}`, parts.filter(Boolean).join(', ')];
    return { amount, capacity, lines };
  });
  return <StoreRow id={id} source={PRODUCER_OF[id]} onOpen={onOpen} {...row} />;
}

function PeopleRow({ onOpen }: { readonly onOpen: Open }): ReactNode {
  const { t } = useTranslation('town');
  const format = useFormat();
  const { moment } = useServices();
  const town = useTown();
  const row = useLive(() => {
    const { total, housing, civilians, soldiers, spare, nextNewcomerAt } = town.people();
    const growth =
      nextNewcomerAt === undefined
        ? t(total >= housing ? 'stores.noRoom' : 'stores.noGrowth')
        : t('stores.newcomer', { time: format.duration(nextNewcomerAt - moment.getState().now) });
    const lines = [t('stores.people', { civilians, soldiers, spare }), growth];
    return { amount: total, capacity: housing, lines };
  });
  return <StoreRow id="people" source="houses" onOpen={onOpen} {...row} />;
}

interface StoresPopupProps {
  readonly onOpen: Open;
  readonly onClose: () => void;
}

export function StoresPopup({ onOpen, onClose }: StoresPopupProps): ReactNode {
  const { t } = useTranslation('town');
  return (
    <Popup title={t('stores.title')} onClose={onClose}>
      <List>
        {RESOURCE_IDS.map((id) => (
          <ResourceRow key={id} id={id} onOpen={onOpen} />
        ))}
        <PeopleRow onOpen={onOpen} />
      </List>
      <Note>{t('stores.limit')}</Note>
    </Popup>
  );
}
