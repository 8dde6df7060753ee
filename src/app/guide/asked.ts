import { createContext } from 'react';
import type { BuildingId } from '@/features/town/content/buildings';

interface AskedBuilding {
  readonly building: BuildingId;
  readonly onClose: () => void;
}

/** The building that the storyteller has sent the player to, for the town to open. */
export const AskedBuildingContext = createContext<AskedBuilding | undefined>(undefined);

/** Leads to the town, and opens a building's window there. */
export const GoToBuildingContext = createContext<(building: BuildingId) => void>(() => undefined);

/** There while the storyteller has sent the player to the knapsack. */
export const AskedKnapsackContext = createContext<{ readonly onClose: () => void } | undefined>(
  undefined,
);
