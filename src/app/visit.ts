import type { i18n } from 'i18next';
import type { ComponentType, ReactNode } from 'react';
import type { Game } from '@/game/createGame';
import type { Speaker } from '@/platform/audio/speaker';
import type { Stage } from '@/stage';
import { createRequiredContext } from '@/ui/services';

/** Everything that lives as long as the page does. `main.tsx` makes one, and so does each story. */
export interface Visit {
  readonly game: Game;
  readonly texts: i18n;
  readonly speaker: Speaker;
  readonly stage: Stage;
  /** What a portal puts around the screens. */
  readonly Frame?: ComponentType<{ readonly children: ReactNode }>;
}

export const [GameContext, useGame] = createRequiredContext<Game>('GameContext');
