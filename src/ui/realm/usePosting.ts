import { useState } from 'react';
import {
  headcount,
  joinTroops,
  type Muster,
  musterFrom,
  TROOP_IDS,
  type Troops,
} from '@/core/troops';

interface Posting {
  readonly picker: {
    readonly pool: Troops;
    readonly value: Muster;
    readonly onChange: (value: Muster) => void;
  };
  /** Exactly those whom the picker shows. */
  readonly soldiers: Troops;
}

/** A choice of who holds a post. It starts from those who hold it now. */
export function usePosting(posted: Troops, free: Troops): Posting {
  const [chosen, onChange] = useState<Muster>();
  const pool = joinTroops(free, posted);
  const inProportion = musterFrom(pool, headcount(posted));
  const isByType = TROOP_IDS.some((troop) => inProportion[troop] !== posted[troop]);
  const value = chosen ?? (isByType ? posted : headcount(posted));
  return { picker: { pool, value, onChange }, soldiers: musterFrom(pool, value) };
}
