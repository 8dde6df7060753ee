import type { ReactNode } from 'react';
import type { Point } from '@/core/geometry';
import { type Camera, Playfield } from '@/stage';
import { lazyPart, sounds } from '@/ui';
import { useSound } from '@/ui/services';
import { useWorld } from '../context';
import type { WorldWindow } from '../OpenedWindow';
import { useTargets } from '../useTargets';
import { placeAt } from './finding';
import { MarchTags } from './MarchTags';
import { PlaceLabels } from './PlaceLabels';
import { TargetHotspots } from './TargetHotspots';
import { zoom } from './zoom';

const WorldScene = lazyPart(async () => (await import('../../scene/WorldScene')).WorldScene);

interface MapFieldProps {
  readonly camera: Camera;
  readonly selected: string | undefined;
  /** The target that the tutorial points at. */
  readonly pointer: string | undefined;
  readonly onOpen: (window: WorldWindow) => void;
  readonly onHome: () => void;
}

export function MapField({ camera, selected, pointer, onOpen, onHome }: MapFieldProps): ReactNode {
  const world = useWorld();
  const targets = useTargets();
  const play = useSound();

  function tap(point: Point): void {
    const place = placeAt([...targets, world.map.home], point, camera.store.getState().zoom);
    if (!place) return;
    play(sounds.press);
    if (place.kind === 'home') onHome();
    else onOpen({ target: place });
  }

  return (
    <Playfield
      camera={camera}
      scene={<WorldScene world={world} selected={selected} pointer={pointer} />}
      onTap={tap}
    >
      <TargetHotspots
        targets={targets}
        onPress={(target) => onOpen({ target })}
        onZoom={(way) => zoom(camera, way)}
      />
      <PlaceLabels targets={targets} pointer={pointer} />
      <MarchTags onPress={() => onOpen('marches')} />
    </Playfield>
  );
}
