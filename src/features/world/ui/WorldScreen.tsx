import { type ReactNode, type RefCallback, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Troops } from '@/core/troops';
import { useGlide } from '@/stage';
import { deferred, VisuallyHidden } from '@/ui';
import { useLive } from '@/ui/services';
import type { Mark } from '../rules/state';
import { RaidAlarm } from './circle/RaidAlarm';
import { useWorld } from './context';
import { firstCamp, useLesson } from './hud/lesson';
import { WorldHud } from './hud/WorldHud';
import { keepLabelsApart } from './map/keepLabelsApart';
import { MapField } from './map/MapField';
import { poseShowing } from './map/showing';
import { useMapCamera } from './map/useMapCamera';
import type { WorldWindow } from './OpenedWindow';
import { WorldNews } from './WorldNews';

const OpenedWindow = deferred(async () => (await import('./OpenedWindow')).OpenedWindow);

const watchLabels: RefCallback<HTMLElement> = (screen) =>
  screen ? keepLabelsApart(screen) : undefined;

interface WorldScreenProps {
  /** The soldiers who can march. */
  readonly free: Troops;
  /** A place to point at, once the first lesson has none. */
  readonly suggested?: Mark;
  readonly exit: ReactNode;
  /** A tap on the player's town. */
  readonly onHome: () => void;
  readonly armyBar: ReactNode;
  /** The army's panel for stationing soldiers, shown when a raid is coming. */
  readonly garrison: ReactNode;
}

export function WorldScreen({
  free,
  suggested,
  exit,
  armyBar,
  garrison,
  onHome,
}: WorldScreenProps): ReactNode {
  const { t } = useTranslation('world');
  const world = useWorld();
  const lesson = useLesson();
  const pointer = useLive(() => (lesson === 'pick' ? firstCamp(world) : undefined)) ?? suggested;
  const camera = useMapCamera(pointer);
  const glideTo = useGlide(camera);
  const [opened, setOpened] = useState<WorldWindow>();

  function visit(target: Mark, tab?: 'gifts'): void {
    const { viewport, zoom } = camera.store.getState();
    const pose = poseShowing(target, viewport, zoom);
    if (pose.zoom < zoom) camera.moveTo({ zoom: pose.zoom });
    glideTo(pose);
    setOpened({ target, tab });
  }

  return (
    <div ref={watchLabels}>
      <h1>
        <VisuallyHidden>{t('title')}</VisuallyHidden>
      </h1>
      <MapField
        camera={camera}
        selected={typeof opened === 'object' ? opened.target.id : undefined}
        pointer={pointer?.id}
        onHome={onHome}
        onOpen={setOpened}
      />
      <WorldHud
        camera={camera}
        lesson={lesson}
        exit={exit}
        armyBar={armyBar}
        alarms={<RaidAlarm garrison={garrison} />}
        onOpen={setOpened}
      />
      {opened && (
        <OpenedWindow
          window={opened}
          free={free}
          onVisit={visit}
          onClose={() => setOpened(undefined)}
        />
      )}
      <WorldNews />
    </div>
  );
}
