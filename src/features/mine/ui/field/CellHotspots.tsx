import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { ARROW_STEPS, Hotspot } from '@/stage';
import { touchesReach } from '../../rules/map/grid';
import { type Cell, cellId, depthOfRow, isInside, isOre } from '../../rules/map/layout';
import { jobOn } from '../../rules/queries/crew';
import { dropsOf } from '../../rules/queries/drops';
import { gridOf, objectsOf } from '../../rules/queries/ground';
import type { Season } from '../../rules/state';
import { areaOf } from '../../scene/layout';
import { useRewardText } from '../rewards/useRewardText';
import { workerKey } from '../workerKey';
import { thingAt } from './thingAt';
import { useFocusAfterPanel } from './useFocusAfterPanel';

interface CellHotspotsProps {
  readonly season: Season;
  readonly cursor: Cell;
  readonly isPanelOpen: boolean;
  readonly onCursor: (cell: Cell) => void;
  readonly onPress: (cell: Cell) => void;
}

function useCellName(season: Season): (cell: Cell) => string {
  const { t } = useTranslation('mine');
  const wordsFor = useRewardText();
  return (cell) => {
    const thing = thingAt(season, cell);
    switch (thing.kind) {
      case 'drop':
        return t('cells.drop', { reward: wordsFor(thing.drop) });
      case 'ore': {
        const ore = { name: t(`objects.${thing.ore.kind}`), level: thing.ore.level };
        return t(jobOn(season.arena, thing.ore.id) ? 'cells.digging' : 'cells.ore', ore);
      }
      case 'obstacle':
        return t(`objects.${thing.obstacle.kind}`);
      case 'worker':
        return t('cells.worker', {
          name: t(workerKey(thing.worker.index)),
          level: thing.worker.level,
        });
      case 'ground':
        return t('cells.ground');
    }
  };
}

/** The grid for keyboards and screen readers: drops and ore in reach, and a cursor for the rest. */
export function CellHotspots({
  season,
  cursor,
  isPanelOpen,
  onCursor,
  onPress,
}: CellHotspotsProps): ReactNode {
  const { t } = useTranslation('mine');
  const nameOf = useCellName(season);
  const prefix = useId();
  useFocusAfterPanel(isPanelOpen, prefix + cellId(cursor));
  const grid = gridOf(season.arena);
  const oresInReach = objectsOf(season.arena).filter(
    (object) => isOre(object) && touchesReach(grid, object),
  );
  const listed = [...dropsOf(season.arena).map((drop) => drop.cell), ...oresInReach, cursor];
  const cells = [...new Map(listed.map(({ x, y }) => [cellId({ x, y }), { x, y }]))].toSorted(
    ([, one], [, other]) => one.y - other.y || one.x - other.x,
  );

  function moveCursor(event: KeyboardEvent, from: Cell): void {
    const step = ARROW_STEPS[event.code];
    const to = step && { x: from.x + step.x, y: from.y + step.y };
    if (!to || !isInside(grid.layout, to)) return;
    event.preventDefault();
    flushSync(() => onCursor(to));
    document.getElementById(prefix + cellId(to))?.focus();
  }

  return (
    <fieldset aria-label={t('cells.grid')} style={{ display: 'contents' }}>
      {cells.map(([id, cell]) => (
        <Hotspot
          key={id}
          id={prefix + id}
          area={areaOf(cell)}
          label={t('cells.place', {
            thing: nameOf(cell),
            depth: depthOfRow(grid.layout, cell.y),
            column: cell.x + 1,
          })}
          tabIndex={id === cellId(cursor) ? 0 : -1}
          onKeyDown={(event) => moveCursor(event, cell)}
          onPress={() => {
            onCursor(cell);
            onPress(cell);
          }}
        />
      ))}
    </fieldset>
  );
}
