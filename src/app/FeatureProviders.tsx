import type { ReactNode } from 'react';
import { FishingContext } from '@/features/fishing/ui/context';
import { InventoryContext } from '@/features/inventory/ui/context';
import { MailContext } from '@/features/mail/ui/context';
import type { Game } from '@/game/createGame';

interface FeatureProvidersProps {
  readonly game: Game;
  readonly children: ReactNode;
}

/** Each feature's components get their own feature through their own context, and no other. */
export function FeatureProviders({ game, children }: FeatureProvidersProps): ReactNode {
  return (
    <InventoryContext value={game.inventory}>
      <MailContext value={game.mail}>
        <FishingContext value={game.fishing}>{children}</FishingContext>
      </MailContext>
    </InventoryContext>
  );
}
