import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Pin, useCamera } from '@/stage';
import { MapTag } from '@/ui/realm';
import type { Target } from '../../rules/targets/target';
import { CELL } from '../../scene/layout';
import { useWorld } from '../context';
import { isInView, type LabelSpot, labelSpotOf } from './labelling';
import styles from './Labels.module.css';
import { TargetLabel } from './TargetLabel';
import { useInView } from './useInView';

/** With fewer pixels to a cell, names would run into each other. */
const NAMED_FROM = 36;

interface PlaceLabelsProps {
  /** The nearest first. */
  readonly targets: readonly Target[];
  /** The target that the tutorial points at. */
  readonly pointer: string | undefined;
}

/** Those in view, for the eyes alone: a screen reader has the same words from the hotspots. */
export function PlaceLabels({ targets, pointer }: PlaceLabelsProps): ReactNode {
  const { t } = useTranslation('world');
  const world = useWorld();
  const camera = useCamera();
  const { home } = world.map;
  const spotOf = (place: Target | typeof home): LabelSpot =>
    labelSpotOf(place, home, place.id === pointer);
  const isNamed = useStore(camera.store, ({ zoom }) => zoom * CELL >= NAMED_FROM);
  const shown = useInView((view, zoom) =>
    [home, ...targets].filter((place) => isInView(spotOf(place), view, zoom)),
  );

  return shown.map((place) => {
    const spot = spotOf(place);
    return (
      <Pin key={place.id} at={spot}>
        <div aria-hidden className={styles[spot.side]} data-label={place.id}>
          {place.kind === 'home' ? (
            <MapTag tone="fir">{t('map.home')}</MapTag>
          ) : (
            <TargetLabel target={place} isNamed={isNamed} />
          )}
        </div>
      </Pin>
    );
  });
}
