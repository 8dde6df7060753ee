import type { ReactNode } from 'react';
import type { World } from '../store';

interface WorldSceneProps {
  readonly world: World;
  readonly selected: string | undefined;
  readonly pointer: string | undefined;
}

export const WorldScene = (_props: WorldSceneProps): ReactNode => null;
