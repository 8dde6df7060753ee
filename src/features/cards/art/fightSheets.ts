import { centred, type Sheet } from '@/art/kit';
import { recordOf } from '@/core/collections';
import { LAND_IDS } from '../content/ids';
import { sceneries } from './lands/sceneries';
import { BACKDROP } from './lands/scenery';

export const backdropSheets = recordOf(LAND_IDS, (land): Sheet<'backdrop'> => ({
  backdrop: { bounds: BACKDROP, draw: sceneries[land].backdrop },
}));

export const edgeSheets = recordOf(LAND_IDS, (land): Sheet<'edge' | 'mote'> => ({
  edge: { bounds: { x: 0, y: -400, width: 164, height: 410 }, draw: sceneries[land].edge },
  mote: { bounds: centred(18), draw: sceneries[land].mote },
}));
