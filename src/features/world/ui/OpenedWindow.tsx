import type { ReactNode } from 'react';
import type { Troops } from '@/core/troops';
import type { Mark } from '../rules/state';
import { TargetPopup } from './attack/TargetPopup';
import { CirclePopup } from './circle/CirclePopup';
import { HelpPopup } from './hud/HelpPopup';
import { MarchesPopup } from './hud/MarchesPopup';
import { TargetsPopup } from './hud/TargetsPopup';
import { ReportsPopup } from './reports/ReportsPopup';

export type WorldWindow =
  | 'targets'
  | 'marches'
  | 'reports'
  | 'circle'
  | 'help'
  | { readonly target: Mark; readonly tab?: 'gifts' };

interface OpenedWindowProps {
  readonly window: WorldWindow;
  readonly free: Troops;
  /** Goes to a place that a list named. */
  readonly onVisit: (target: Mark, tab?: 'gifts') => void;
  readonly onClose: () => void;
}

export function OpenedWindow({ window, free, onVisit, onClose }: OpenedWindowProps): ReactNode {
  switch (window) {
    case 'targets':
      return <TargetsPopup onChoose={onVisit} onClose={onClose} />;
    case 'marches':
      return <MarchesPopup onClose={onClose} />;
    case 'reports':
      return <ReportsPopup onClose={onClose} />;
    case 'circle':
      return (
        <CirclePopup free={free} onCourt={(town) => onVisit(town, 'gifts')} onClose={onClose} />
      );
    case 'help':
      return <HelpPopup onClose={onClose} />;
    default:
      return (
        <TargetPopup mark={window.target} firstTab={window.tab} free={free} onClose={onClose} />
      );
  }
}
