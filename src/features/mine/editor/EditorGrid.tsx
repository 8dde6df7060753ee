import { clsx } from 'clsx';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { range } from '@/core/collections';
import { Badge, Picture } from '@/ui';
import { objectDrawings } from '../art/objectDrawings';
import { minerPortrait } from '../art/portraits';
import { createGrid } from '../rules/map/grid';
import { type Cell, cellId, isOre, type Layout } from '../rules/map/layout';
import type { Patch } from '../scene/marks';
import styles from './ArenaEditor.module.css';
import { footprintAt, type Tool } from './edits';

const CELL_PIXELS = 34;
const PRIMARY_BUTTON = 1;

const placed = ({ x, y, size = 1 }: Patch): CSSProperties => ({
  gridArea: `${y + 1} / ${x + 1} / span ${size} / span ${size}`,
});

interface EditorGridProps {
  readonly layout: Layout;
  readonly tool: Tool;
  readonly faults: readonly Cell[];
  readonly onPaint: (cell: Cell) => void;
}

export function EditorGrid({ layout, tool, faults, onPaint }: EditorGridProps): ReactNode {
  const { t } = useTranslation('editor');
  const [hovered, setHovered] = useState<Cell>();
  const grid = createGrid(layout);
  const faulty = new Set(faults.map(cellId));
  const cells = range(layout.height).flatMap((y) => range(layout.width).map((x) => ({ x, y })));

  return (
    <div
      className={styles.grid}
      style={{ gridAutoColumns: CELL_PIXELS, gridAutoRows: CELL_PIXELS }}
    >
      {layout.objects.map((object) => (
        <span key={object.id} className={styles.object} style={placed(object)}>
          <Picture drawing={objectDrawings[object.kind]} size={object.size * CELL_PIXELS} />
          {isOre(object) && object.level > 1 && <Badge>{object.level}</Badge>}
        </span>
      ))}
      <span className={styles.object} style={placed(layout.start)}>
        <Picture drawing={minerPortrait(0)} size={CELL_PIXELS} />
      </span>
      {cells.map((cell) => (
        <button
          key={cellId(cell)}
          type="button"
          className={clsx(
            styles.cell,
            grid.isReachable(cell) && styles.reached,
            faulty.has(cellId(cell)) && styles.faulty,
          )}
          style={placed(cell)}
          aria-label={t('cell', { column: cell.x + 1, row: cell.y + 1 })}
          onClick={() => onPaint(cell)}
          onPointerLeave={({ buttons }) => buttons === PRIMARY_BUTTON && onPaint(cell)}
          onPointerUp={() => onPaint(cell)}
          onPointerEnter={() => setHovered(cell)}
          onFocus={() => setHovered(cell)}
        />
      ))}
      {hovered && (
        <span className={styles.footprint} style={placed(footprintAt(layout, tool, hovered))} />
      )}
    </div>
  );
}
