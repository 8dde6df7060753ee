import type { Drawing } from '@/art/kit';
import type { BuildingId } from '../content/buildings';
import { barn } from './buildings/barn';

export const buildingPicture = (_building: BuildingId, _level: number): Drawing => barn;
