import { Suspense } from 'react';
import { useStore } from 'zustand';
import type { Guests } from '@/features/town/guests';
import { lazyPart } from '@/ui';
import { useGame } from '../visit';

const PetsScene = lazyPart(async () => (await import('@/features/pets/scene/PetsScene')).PetsScene);

const PetPins = lazyPart(async () => (await import('@/features/pets/ui/PetPins')).PetPins);

/** Nothing until the first pet hatches, so a new game loads none of their pictures. */
export function usePetsInTown(onOpen: () => void): Guests | undefined {
  const { pets } = useGame();
  const hasPets = useStore(pets.store, ({ levels }) => Object.keys(levels).length > 0);
  if (!hasPets) return undefined;
  return {
    scene: (haunts, zoom) => (
      <Suspense>
        <PetsScene pets={pets} haunts={haunts} zoom={zoom} />
      </Suspense>
    ),
    pins: (haunts) => (
      <Suspense>
        <PetPins haunts={haunts} onOpen={onOpen} />
      </Suspense>
    ),
  };
}
