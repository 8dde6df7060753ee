import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Bundle } from '@/core/items';
import { Button, Glyph, Popup, Switch, Tabs, useFormat } from '@/ui';
import { useItemText } from '@/ui/items';
import { useLive } from '@/ui/services';
import { BLUEPRINT_IDS, BLUEPRINT_PERCENT, type BlueprintId } from '../../content/balance';
import type { BuildingId } from '../../content/buildings';
import type { WhyNot } from '../../store';
import { ActionButton } from '../ActionButton';
import { useTown } from '../context';
import { PriceAtHand } from './PriceAtHand';
import { Upgrade } from './Upgrade';

/** What is done in a building, such as trading or recruiting. */
export interface Service {
  readonly label: string;
  readonly content: ReactNode;
}

interface BuildingPopupProps {
  readonly building: BuildingId;
  readonly service?: Service | undefined;
  /** Opens on the service, if the building stands. */
  readonly isServiceFirst?: boolean;
  readonly items: Bundle;
  readonly onClose: () => void;
}

/** The building that has to grow before a refused order can be placed. */
function neededFirst(refusal: WhyNot | undefined): BuildingId | undefined {
  if (refusal?.code === 'needsBuilding') return refusal.building;
  return refusal?.code === 'storehouseTooSmall' ? 'storehouse' : undefined;
}

export function BuildingPopup(props: BuildingPopupProps): ReactNode {
  const { building, service, isServiceFirst, items, onClose } = props;
  const { t } = useTranslation('town');
  const format = useFormat();
  const itemText = useItemText();
  const town = useTown();
  const [chosen, setBlueprint] = useState<BlueprintId>();
  // The last one may have been spent on a detour.
  const blueprint = chosen && items[chosen] ? chosen : undefined;
  const facts = useLive(() => town.building(building, blueprint));
  const isServing = service !== undefined && facts.level > 0;
  const [tab, setTab] = useState(isServing && isServiceFirst ? 'service' : 'upgrade');
  const needed = useLive(() => neededFirst(town.whyNot({ type: 'build', building, blueprint })));
  const [detour, setDetour] = useState<BuildingId>();

  const upgrade = (
    <Upgrade facts={facts}>
      {BLUEPRINT_IDS.filter((id) => items[id]).map((id) => (
        <Switch
          key={id}
          label={itemText.name(id)}
          note={t('building.blueprint', {
            share: format.percent(BLUEPRINT_PERCENT[id] / 100),
            owned: items[id] ?? 0,
          })}
          checked={id === blueprint}
          onChange={(isUsed) => setBlueprint(isUsed ? id : undefined)}
        />
      ))}
    </Upgrade>
  );

  const order = (
    <>
      {isServing && facts.next && <PriceAtHand price={facts.next.price} />}
      <ActionButton
        variant="primary"
        action={{ type: 'build', building, blueprint }}
        onDone={onClose}
      >
        {t(facts.next?.level === 1 ? 'building.build' : 'building.upgrade')}
      </ActionButton>
      {needed && (
        <Button
          variant="gold"
          size="small"
          icon={<Glyph name="arrow" />}
          onClick={() => setDetour(needed)}
        >
          {t(`buildings.${needed}.name`)}
        </Button>
      )}
    </>
  );

  return (
    <Popup
      title={t(`buildings.${building}.name`)}
      tall={isServing}
      onClose={onClose}
      footerAside
      footer={tab === 'upgrade' && order}
    >
      {isServing ? (
        <Tabs
          label={t(`buildings.${building}.name`)}
          value={tab}
          onChange={setTab}
          tabs={[
            { id: 'service', ...service },
            { id: 'upgrade', label: t('building.tab'), content: upgrade },
          ]}
        />
      ) : (
        upgrade
      )}
      {detour && (
        <BuildingPopup building={detour} items={items} onClose={() => setDetour(undefined)} />
      )}
    </Popup>
  );
}
