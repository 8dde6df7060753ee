import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { centreOf } from '@/core/geometry';
import type { Bundle } from '@/core/items';
import { type Camera, useGlide } from '@/stage';
import { useServices } from '@/ui/services';
import type { Ore } from '../../rules/map/layout';
import { oreById } from '../../rules/queries/ground';
import { orePanel } from '../../rules/queries/orePanel';
import { routeTo } from '../../rules/queries/routes';
import type { Season } from '../../rules/state';
import { areaOf } from '../../scene/layout';
import { clearOfPanel, isUpright } from './framing';
import type { Selection } from './marks';

interface Selecting {
  readonly selection: Selection | undefined;
  readonly select: (ore: Ore) => void;
  readonly aim: (isAiming: boolean) => void;
  readonly clear: () => void;
}

export function useSelection(season: Season, camera: Camera, stock: Bundle): Selecting {
  const { moment } = useServices();
  const glideTo = useGlide(camera);
  const [chosen, setChosen] = useState<{ id: string; isAiming: boolean }>();

  const selection = useMemo(() => {
    const ore = chosen && oreById(season.arena, chosen.id);
    return (
      ore && { ore, isAiming: chosen.isAiming, route: routeTo(season, ore, moment.getState().now) }
    );
  }, [season, chosen, moment]);

  function reveal(ore: Ore): void {
    const hasTools = [stock.shovel, stock.drill, stock.tnt].some(Boolean);
    // Ore that is dug at once has a low panel, and its miner should not end up under the counters.
    const clearsTools = hasTools && orePanel(season, ore).kind !== 'mine';
    const clearSpot = clearOfPanel(camera, areaOf(ore), clearsTools);
    if (clearSpot) glideTo(clearSpot);
  }

  function select(ore: Ore): void {
    setChosen({ id: ore.id, isAiming: false });
    reveal(ore);
  }

  const followTurn = useEffectEvent(() => {
    if (!selection) return;
    camera.moveTo(centreOf(areaOf(selection.ore)));
    reveal(selection.ore);
  });
  useEffect(
    () =>
      camera.store.subscribe(({ viewport }, before) => {
        if (isUpright(viewport) !== isUpright(before.viewport)) followTurn();
      }),
    [camera],
  );

  return {
    selection,
    select,
    aim: (isAiming) => setChosen(chosen && { ...chosen, isAiming }),
    clear: () => setChosen(undefined),
  };
}
