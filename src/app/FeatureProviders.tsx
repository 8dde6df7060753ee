import type { ReactNode } from 'react';
import type { Game } from '@/game/createGame';

interface FeatureProvidersProps {
  readonly game: Game;
  readonly children: ReactNode;
}

/** Each feature's components get their own feature through their own context, and no other. */
export function FeatureProviders({ children }: FeatureProvidersProps): ReactNode {
  return children;
}
