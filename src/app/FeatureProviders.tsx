import type { Context, ReactNode } from 'react';
import { ArmyContext } from '@/features/army/ui/context';
import { CardsContext } from '@/features/cards/ui/context';
import { FishingContext } from '@/features/fishing/ui/context';
import { InventoryContext } from '@/features/inventory/ui/context';
import { MailContext } from '@/features/mail/ui/context';
import { MineContext } from '@/features/mine/ui/context';
import { PetsContext } from '@/features/pets/ui/context';
import { TaleContext } from '@/features/tale/ui/context';
import { TownContext } from '@/features/town/ui/context';
import { WorldContext } from '@/features/world/ui/context';
import type { Game } from '@/game/createGame';
import { HasteContext } from '@/ui/realm/hasteContext';

interface FeatureProvidersProps {
  readonly game: Game;
  readonly children: ReactNode;
}

const provide =
  <Feature,>(FeatureContext: Context<Feature | undefined>, feature: Feature) =>
  (children: ReactNode): ReactNode => <FeatureContext value={feature}>{children}</FeatureContext>;

/** Each feature's components get their own feature through their own context, and no other. */
export function FeatureProviders({ game, children }: FeatureProvidersProps): ReactNode {
  return [
    provide(ArmyContext, game.army),
    provide(CardsContext, game.cards),
    provide(FishingContext, game.fishing),
    provide(HasteContext, game.haste),
    provide(InventoryContext, game.inventory),
    provide(MailContext, game.mail),
    provide(MineContext, game.mine),
    provide(PetsContext, game.pets),
    provide(TaleContext, game.tale),
    provide(TownContext, game.town),
    provide(WorldContext, game.world),
  ].reduce((inner, wrap) => wrap(inner), children);
}
