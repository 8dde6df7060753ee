import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ARROW_STEPS, Hotspot } from '@/stage';
import type { Target } from '../../rules/targets/target';
import { areaOf } from '../../scene/layout';
import { useTargetNote } from '../useTargetNote';
import { useWording } from '../useWording';
import { nextPlace } from './finding';

const ZOOM_KEYS: Readonly<Record<string, 'in' | 'out'>> = { '+': 'in', '=': 'in', '-': 'out' };

interface TargetHotspotsProps {
  /** The nearest first. */
  readonly targets: readonly Target[];
  readonly onPress: (target: Target) => void;
  readonly onZoom: (way: 'in' | 'out') => void;
}

/** The whole map is one stop for Tab, and the arrows walk from place to place. */
export function TargetHotspots({ targets, onPress, onZoom }: TargetHotspotsProps): ReactNode {
  const { t } = useTranslation('world');
  const { name } = useWording();
  const noteOf = useTargetNote();
  const prefix = useId();
  const [visited, setVisited] = useState<string>();
  const cursor = targets.find(({ id }) => id === visited) ?? targets[0];

  function steer(event: KeyboardEvent, from: Target): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [heading, zoom] = [ARROW_STEPS[event.key], ZOOM_KEYS[event.key]];
    if (zoom) onZoom(zoom);
    const next = heading && nextPlace(targets, from, heading);
    if (!next) return;
    event.preventDefault();
    setVisited(next.id);
    document.getElementById(prefix + next.id)?.focus();
  }

  return (
    <section aria-label={t('map.keys')}>
      {targets.map((target) => (
        <Hotspot
          key={target.id}
          id={prefix + target.id}
          area={areaOf(target)}
          label={`${name(target)}, ${noteOf(target)}`}
          tabIndex={target === cursor ? 0 : -1}
          onKeyDown={(event) => steer(event, target)}
          onPress={() => onPress(target)}
        />
      ))}
    </section>
  );
}
