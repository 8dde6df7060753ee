import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Point } from '@/core/geometry';
import { type Camera, Playfield } from '@/stage';
import { lazyPart, sounds, useToast } from '@/ui';
import { useSound } from '@/ui/services';
import type { Cell, Ore } from '../../rules/map/layout';
import { gridOf } from '../../rules/queries/ground';
import type { Season } from '../../rules/state';
import { cellAt } from '../../scene/layout';
import type { Marks } from '../../scene/marks';
import { useMine } from '../context';
import { mineSounds } from '../sounds';
import { CellHotspots } from './CellHotspots';
import { JobTimers } from './JobTimers';
import { thingAt } from './thingAt';
import { useFeedback } from './useFeedback';
import { useSpokenNews } from './useSpokenNews';

const MineScene = lazyPart(async () => (await import('../../scene/MineScene')).MineScene);

interface FieldProps {
  readonly season: Season;
  readonly camera: Camera;
  readonly marks: Marks;
  /** The keyboard's cell. */
  readonly cursor: Cell;
  readonly onCursor: (cell: Cell) => void;
  readonly onSelect: (ore: Ore) => void;
  readonly onDeselect: () => void;
  readonly onWorker: (worker: number) => void;
}

/** The arena on the canvas, and what a tap on each of its cells does. */
export function Field({
  season,
  camera,
  marks,
  cursor,
  onCursor,
  onSelect,
  onDeselect,
  onWorker,
}: FieldProps): ReactNode {
  const { t } = useTranslation('mine');
  const mine = useMine();
  const play = useSound();
  const toast = useToast();
  useFeedback(camera, gridOf(season.arena).layout);
  useSpokenNews();

  function refuse(reason: string): void {
    play(mineSounds.knock);
    toast(reason);
  }

  function tapOre(ore: Ore): void {
    const isSecondTap = ore.id === marks.selected && !marks.blast;
    if (isSecondTap && mine.dispatch({ type: 'dig', object: ore.id }).ok) return onDeselect();
    play(sounds.press);
    onSelect(ore);
  }

  function press(cell: Cell): void {
    const thing = thingAt(season, cell);
    if (thing.kind === 'ore') return tapOre(thing.ore);
    if (thing.kind === 'drop') {
      if (!mine.dispatch({ type: 'collect', cell }).ok) refuse(t('refusals.outOfReach'));
      return;
    }
    onDeselect();
    if (thing.kind === 'worker') onWorker(thing.worker.index);
    if (thing.kind === 'obstacle')
      refuse(t('news.obstacle', { name: t(`objects.${thing.obstacle.kind}`) }));
  }

  function tap(point: Point): void {
    const cell = cellAt(point);
    if (thingAt(season, cell).kind === 'ore') onCursor(cell);
    press(cell);
  }

  return (
    <Playfield camera={camera} scene={<MineScene mine={mine} marks={marks} />} onTap={tap}>
      <JobTimers arena={season.arena} />
      <CellHotspots
        season={season}
        cursor={cursor}
        isPanelOpen={marks.selected !== undefined}
        onCursor={onCursor}
        onPress={press}
      />
    </Playfield>
  );
}
