import type { ReactNode } from 'react';
import type { Resources } from '@/core/resources';
import { ItemAmount } from '@/ui/items';
import { ResourceAmounts } from '@/ui/realm';

interface LootProps {
  readonly loot: Resources;
  readonly gems: number;
}

/** A rift gives gems, and every other place resources. */
export function Loot({ loot, gems }: LootProps): ReactNode {
  return gems > 0 ? <ItemAmount item="gems" count={gems} /> : <ResourceAmounts resources={loot} />;
}
