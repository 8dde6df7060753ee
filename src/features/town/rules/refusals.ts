import type { BadAmount, NotEnoughResources } from '@/core/resources';
import type { NotEnoughPeople } from '@/core/troops';
import type { Requirement } from '../content/buildings';

export type TownRefusal =
  | NotEnoughResources
  | NotEnoughPeople
  | BadAmount
  | { readonly code: 'topLevel' }
  | { readonly code: 'queueFull' }
  | ({ readonly code: 'needsBuilding' } & Requirement)
  /** Waiting won't help: the storehouse fills up before the price is reached. */
  | { readonly code: 'storehouseTooSmall'; readonly needed: number }
  | { readonly code: 'noSuchOrder' }
  | { readonly code: 'nothingToHurry' }
  | { readonly code: 'sameResource' }
  | { readonly code: 'tooLittleToExchange'; readonly least: number }
  | { readonly code: 'noRoomInStorehouse'; readonly room: number };
