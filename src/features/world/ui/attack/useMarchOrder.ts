import { useState } from 'react';
import type { Muster } from '@/core/troops';
import { useLive } from '@/ui/services';
import type { MarchOrder } from '../../rules/actions';
import type { MarchPlan } from '../../rules/queries/plan';
import { useWorld } from '../context';

export interface Draft {
  readonly order: MarchOrder;
  /** None once the target has left the map. */
  readonly plan: MarchPlan | undefined;
  readonly change: (part: Partial<Omit<MarchOrder, 'target'>>) => void;
}

/** An order being drawn up. It starts at the recommended force, which only the player changes. */
export function useMarchOrder(target: string): Draft {
  const world = useWorld();
  const [order, setOrder] = useState((): MarchOrder => {
    const soldiers: Muster = world.plan({ target, soldiers: 0 })?.recommended ?? 0;
    return { target, soldiers };
  });
  const plan = useLive(() => world.plan(order));
  return { order, plan, change: (part) => setOrder({ ...order, ...part }) };
}
