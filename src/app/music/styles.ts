import { balalaika, chime, gudok, gusli, horn, svirel } from './instruments';
import type { Style } from './style';

export const STYLES = {
  /** A round dance. */
  town: {
    mode: 'mixolydian',
    tonic: -2,
    beatsAMinute: 88,
    beatsABar: 4,
    rhythms: [
      [1, 0.5, 0.5, 1, 1],
      [0.5, 0.5, 0.5, 0.5, 1, 1],
      [1, 1, 2],
      [1.5, 0.5, 1, 1],
    ],
    roots: [0, 3, -1, 0],
    singer: balalaika,
    accompanist: gusli,
    figure: [0, 4, 2, 4],
  },
  /** A hauling song, rung on ore. */
  mine: {
    mode: 'aeolian',
    tonic: 0,
    beatsAMinute: 66,
    beatsABar: 4,
    rhythms: [
      [1, 1, 2],
      [1, 0.5, 0.5, 2],
      [2, 1, 1],
    ],
    roots: [0, -2, -4, 0],
    singer: chime,
    accompanist: gusli,
    figure: [0, 'rest', 4, 'rest'],
  },
  /** A marching song. */
  world: {
    mode: 'dorian',
    tonic: -7,
    beatsAMinute: 80,
    beatsABar: 4,
    rhythms: [
      [0.75, 0.25, 1, 1, 1],
      [1, 0.75, 0.25, 2],
      [1.5, 0.5, 2],
    ],
    roots: [0, 2, 3, 0],
    singer: horn,
    accompanist: gusli,
    figure: [0, 'rest', 4, 4, 0, 'rest', 4, 'rest'],
  },
  /** A bylina, in its limping five beats. */
  cards: {
    mode: 'phrygian',
    tonic: -5,
    beatsAMinute: 76,
    beatsABar: 5,
    rhythms: [
      [1, 1, 1, 2],
      [2, 1, 2],
      [0.5, 0.5, 1, 3],
    ],
    roots: [0, 1, -1, 0],
    singer: gusli,
    accompanist: gudok,
    figure: [0],
  },
  /** A shepherd's pipe over the water. */
  fishing: {
    mode: 'pentatonic',
    tonic: 3,
    beatsAMinute: 60,
    beatsABar: 3,
    rhythms: [
      [2, 1],
      [1, 0.5, 0.5, 1],
      [1.5, 0.5, 1],
    ],
    roots: [0, -1, -2, 0],
    singer: svirel,
    accompanist: gusli,
    figure: [0, 3, 5],
  },
} as const satisfies Record<string, Style>;
