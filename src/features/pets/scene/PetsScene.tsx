import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Sprites, useAtlas } from '@/stage/scene';
import { petDrawings } from '../art/pets';
import { PET_IDS } from '../content/pets';
import { HAUNT_OF, type Haunts, scaleAt } from '../haunts';
import { levelOf } from '../rules/state';
import type { Pets } from '../store';

const SECONDS_BETWEEN_HOPS = 7;
const HOP_SECONDS = 0.45;

interface PetsSceneProps {
  readonly pets: Pets;
  readonly haunts: Haunts;
  readonly zoom: number;
}

export function PetsScene({ pets, haunts, zoom }: PetsSceneProps): ReactNode {
  const state = useStore(pets.store);
  const atlas = useAtlas(petDrawings, zoom * 0.75);
  return (
    <Sprites
      atlas={atlas}
      order={2}
      paint={(pen, { ambient }) => {
        for (const [index, pet] of PET_IDS.entries()) {
          const level = levelOf(state, pet);
          if (level === 0) continue;
          const { x, y, flip } = haunts[HAUNT_OF[pet]];
          const seconds = ambient + index + 1;
          const hop = Math.min(1, (seconds % SECONDS_BETWEEN_HOPS) / HOP_SECONDS);
          pen.sprite(pet, {
            x,
            y: y - 6 * Math.sin(hop * Math.PI),
            flip,
            scale: scaleAt(level),
            stretch: 1 + 0.02 * Math.sin(seconds * 2.2),
          });
        }
        return 'ambient';
      }}
    />
  );
}
