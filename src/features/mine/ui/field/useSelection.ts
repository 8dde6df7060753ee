import { useMemo, useState } from 'react';
import { type Camera, useGlide } from '@/stage';
import { useServices } from '@/ui/services';
import type { Ore } from '../../rules/map/layout';
import { oreById } from '../../rules/queries/ground';
import { routeTo } from '../../rules/queries/routes';
import type { Season } from '../../rules/state';
import { areaOf } from '../../scene/layout';
import { clearOfPanel } from './framing';
import type { Selection } from './marks';

interface Selecting {
  readonly selection: Selection | undefined;
  readonly select: (ore: Ore) => void;
  readonly aim: (isAiming: boolean) => void;
  readonly clear: () => void;
}

export function useSelection(season: Season, camera: Camera): Selecting {
  const { moment } = useServices();
  const glideTo = useGlide(camera);
  const [chosen, setChosen] = useState<{ id: string; isAiming: boolean }>();

  const selection = useMemo(() => {
    const ore = chosen && oreById(season.arena, chosen.id);
    return (
      ore && { ore, isAiming: chosen.isAiming, route: routeTo(season, ore, moment.getState().now) }
    );
  }, [season, chosen, moment]);

  function select(ore: Ore): void {
    setChosen({ id: ore.id, isAiming: false });
    const clearSpot = clearOfPanel(camera, areaOf(ore));
    if (clearSpot) glideTo(clearSpot);
  }

  return {
    selection,
    select,
    aim: (isAiming) => setChosen(chosen && { ...chosen, isAiming }),
    clear: () => setChosen(undefined),
  };
}
