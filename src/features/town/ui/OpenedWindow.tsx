import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Bundle } from '@/core/items';
import { TROOP_IDS, type TroopId } from '@/core/troops';
import { type BuildingId, TRAINER_OF } from '../content/buildings';
import { BuildingPopup, type Service } from './buildings/BuildingPopup';
import { BuildingsPopup } from './buildings/BuildingsPopup';
import { Market } from './buildings/Market';
import { HungerPopup } from './stores/HungerPopup';
import { StoresPopup } from './stores/StoresPopup';

/** Each of these leads on to a building's window, which opens over it. */
const OVERVIEWS = { buildings: BuildingsPopup, stores: StoresPopup, hunger: HungerPopup };

export type TownWindow = keyof typeof OVERVIEWS | { readonly building: BuildingId };

/** The army's panels, which the town shows in its own buildings. */
export interface ArmyPanels {
  readonly recruiting: (troop: TroopId) => ReactNode;
  readonly garrison: ReactNode;
}

interface OpenedWindowProps {
  readonly window: TownWindow;
  readonly panels: ArmyPanels;
  readonly items: Bundle;
  readonly onGoFishing: () => void;
  readonly onClose: () => void;
}

export function OpenedWindow({
  window,
  panels,
  items,
  onGoFishing,
  onClose,
}: OpenedWindowProps): ReactNode {
  const { t } = useTranslation('town');
  const [chosen, setChosen] = useState<BuildingId>();
  const Overview = typeof window === 'string' ? OVERVIEWS[window] : undefined;
  const building = typeof window === 'string' ? chosen : window.building;

  function serviceOf(id: BuildingId): Service | undefined {
    const troop = TROOP_IDS.find((candidate) => TRAINER_OF[candidate] === id);
    if (troop) return { label: t('services.recruit'), content: panels.recruiting(troop) };
    if (id === 'walls') return { label: t('services.garrison'), content: panels.garrison };
    return id === 'market' ? { label: t('services.trade'), content: <Market /> } : undefined;
  }

  return (
    <>
      {Overview && <Overview onOpen={setChosen} onGoFishing={onGoFishing} onClose={onClose} />}
      {building && (
        <BuildingPopup
          building={building}
          service={serviceOf(building)}
          isServiceFirst={window !== 'buildings' && window !== 'stores'}
          items={items}
          onClose={Overview ? () => setChosen(undefined) : onClose}
        />
      )}
    </>
  );
}
