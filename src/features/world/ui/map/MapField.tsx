import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Point } from '@/core/geometry';
import { type Camera, Playfield } from '@/stage';
import { lazyPart, sounds } from '@/ui';
import { MapTag } from '@/ui/realm';
import { useSound } from '@/ui/services';
import { CELL } from '../../scene/layout';
import { useWorld } from '../context';
import type { WorldWindow } from '../OpenedWindow';
import { useTargets } from '../useTargets';
import { placeAt } from './finding';
import { MarchTags } from './MarchTags';
import { TargetHotspots } from './TargetHotspots';
import { TargetLabel, PlaceLabel } from './TargetLabel';
import { zoom } from './zoom';

const WorldScene = lazyPart(async () => (await import('../../scene/WorldScene')).WorldScene);

/** With fewer pixels to a cell, names would run into each other. */
const NAMED_FROM = 36;

interface MapFieldProps {
  readonly camera: Camera;
  readonly selected: string | undefined;
  /** The target that the tutorial points at. */
  readonly pointer: string | undefined;
  readonly onOpen: (window: WorldWindow) => void;
  readonly onHome: () => void;
}

export function MapField({ camera, selected, pointer, onOpen, onHome }: MapFieldProps): ReactNode {
  const { t } = useTranslation('world');
  const world = useWorld();
  const targets = useTargets();
  const play = useSound();
  const isNamed = useStore(camera.store, (pose) => pose.zoom * CELL >= NAMED_FROM);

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
      <PlaceLabel place={world.map.home} camera={camera}>
        <MapTag tone="fir">{t('map.home')}</MapTag>
      </PlaceLabel>
      {targets.toReversed().map((target) => (
        <TargetLabel
          key={target.id}
          target={target}
          camera={camera}
          isNamed={isNamed}
          isPointedAt={target.id === pointer}
        />
      ))}
      <MarchTags onPress={() => onOpen('marches')} />
    </Playfield>
  );
}
