import { screen, userEvent } from 'storybook/test';
import { type Player, playerOf, type StoryContext } from '@/app/stories';
import type { Sandbox } from '@/game/sandbox';
import { seasonOf } from '@/game/scenarios/mine';
import { type Cell, depthOfRow, isOre, type Ore } from '../../rules/map/layout';
import { gridOf, objectsOf } from '../../rules/queries/ground';

export function findOre(sandbox: Sandbox, isWanted: (ore: Ore) => boolean): Ore {
  const ore = objectsOf(seasonOf(sandbox).arena)
    .filter(isOre)
    .find((one) => one.kind !== 'coinVein' && isWanted(one));
  if (!ore) throw new Error('The arena has no such ore');
  return ore;
}

interface Miner extends Player {
  /** Walks the keyboard's cursor to a cell, and presses it. */
  readonly pressCell: (cell: Cell) => Promise<void>;
}

export function minerOf(context: StoryContext): Miner {
  const player = playerOf(context);

  async function pressCell(cell: Cell): Promise<void> {
    const { layout } = gridOf(seasonOf(player).arena);
    const cursor = screen
      .getByLabelText(player.t('mine:cells.grid'))
      .querySelector<HTMLElement>('[tabindex="0"]');
    const [depth = 0, column = 0] =
      cursor?.getAttribute('aria-label')?.match(/\d+/g)?.slice(-2).map(Number) ?? [];
    const rowsOn = depthOfRow(layout, cell.y) - depth;
    const walk = (steps: number, forth: string, back: string): string =>
      (steps > 0 ? forth : back).repeat(Math.abs(steps));
    cursor?.focus();
    await userEvent.keyboard(
      walk(cell.x + 1 - column, '{ArrowRight}', '{ArrowLeft}') +
        walk(layout.direction === 'down' ? rowsOn : -rowsOn, '{ArrowDown}', '{ArrowUp}') +
        '{Enter}',
    );
  }

  return { ...player, pressCell };
}
