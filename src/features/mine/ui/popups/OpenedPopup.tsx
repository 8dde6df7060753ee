import type { ReactNode } from 'react';
import type { Season } from '../../rules/state';
import { ArenasPopup } from './ArenasPopup';
import { BoardPopup } from './BoardPopup';
import { HelpPopup } from './HelpPopup';
import { PlansPopup } from './PlansPopup';
import { ShopPopup } from './ShopPopup';
import { WorkerPopup } from './WorkerPopup';

export type OpenPopup =
  'arenas' | 'board' | 'help' | 'plans' | 'shop' | { readonly worker: number };

interface OpenedPopupProps {
  readonly popup: OpenPopup;
  readonly season: Season;
  readonly gems: number;
  readonly onShowLastRow: () => void;
  readonly onClose: () => void;
}

/** Whichever popup the player has asked for. */
export function OpenedPopup({
  popup,
  season,
  gems,
  onShowLastRow,
  onClose,
}: OpenedPopupProps): ReactNode {
  switch (popup) {
    case 'arenas':
      return <ArenasPopup season={season} onShowLastRow={onShowLastRow} onClose={onClose} />;
    case 'board':
      return <BoardPopup season={season} onClose={onClose} />;
    case 'help':
      return <HelpPopup onClose={onClose} />;
    case 'plans':
      return <PlansPopup season={season} onClose={onClose} />;
    case 'shop':
      return <ShopPopup gems={gems} onClose={onClose} />;
    default:
      return <WorkerPopup season={season} worker={popup.worker} onClose={onClose} />;
  }
}
