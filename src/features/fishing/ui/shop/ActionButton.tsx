import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { Button, useFlight, useNudge } from '@/ui';
import { fishingCoin } from '../../art/coin';
import type { FishingAction } from '../../rules/actions';
import { useFishing } from '../context';
import { useRefusalText } from '../useRefusalText';

const FLYING_COINS = 8;

interface ActionButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick' | 'refusal'> {
  readonly action: FishingAction;
  readonly onDone?: () => void;
}

/** Takes an action, or says why not. Its card's picture jumps, and coins that it earns fly. */
export function ActionButton({ action, onDone, ...button }: ActionButtonProps): ReactNode {
  const { store, dispatch } = useFishing();
  const refusal = useRefusalText(action);
  const nudge = useNudge();
  const fly = useFlight();

  function act({ currentTarget }: MouseEvent<HTMLElement>): void {
    const coinsBefore = store.getState().coins;
    if (!dispatch(action).ok) return;
    nudge(currentTarget.closest('[data-card]')?.querySelector('img') ?? null, 'bump');
    if (store.getState().coins > coinsBefore)
      fly({ from: currentTarget, to: 'fishingCoins', picture: fishingCoin, count: FLYING_COINS });
    onDone?.();
  }

  return <Button size="small" {...button} refusal={refusal} onClick={act} />;
}
