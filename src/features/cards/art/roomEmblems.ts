import { sunWheel } from '@/art/ornament/wheel';
import { recordOf } from '@/core/collections';
import { ROOM_TYPES } from '../content/ids';

export const roomEmblems = recordOf(ROOM_TYPES, () => sunWheel);
