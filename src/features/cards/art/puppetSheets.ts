import { type Drawing, scaleInk, type Sheet } from '@/art/kit';
import { entriesOf, keysOf, recordOf } from '@/core/collections';
import { cutOut, type Figure } from './figure';
import { type TroupeId, TROUPES } from './troupes';

export const partName = (id: string, index: number): string => `${id}.${index}`;

interface Print {
  /** The largest scale at which it is still sharp. */
  readonly zoom: number;
  readonly sheets: Readonly<Record<TroupeId, Sheet>>;
}

function sheetOf(troupe: TroupeId, ink: number): Sheet {
  const cutOuts = entriesOf<string, Figure>(TROUPES[troupe]).flatMap(([id, { parts }]) =>
    parts
      .map(cutOut)
      .map(({ bounds, draw }, index): [string, Drawing] => [
        partName(id, index),
        { bounds, draw: () => scaleInk(draw(), ink) },
      ]),
  );
  return Object.fromEntries(cutOuts);
}

const print = (zoom: number, ink: number): Print => ({
  zoom,
  sheets: recordOf(keysOf(TROUPES), (troupe) => sheetOf(troupe, ink)),
});

/** Small figures need heavier ink, and far fewer pixels. */
export const SMALL_PRINT = print(0.75, 1.3);
export const LARGE_PRINT = print(1.3, 1);
