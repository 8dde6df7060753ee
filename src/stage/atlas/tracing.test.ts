import { expect, test } from 'vitest';
import { disc, layers, line, oval, place, shadow, shape } from '@/art/kit';
import { palette } from '@/art/palette';
import { strokesOf } from './tracing';

test('every kind of mark that the kit makes is read, in painting order', () => {
  const svg = layers(
    place({ x: 3, y: -4, turn: 30, scale: 2, flip: true }, disc(0, 0, 5, palette.ink, 1.5)),
    shape(oval(0, 0, 9), palette.cream, { inside: shadow(oval(1, 1, 9)) }),
    line('M0 0L1 1', { opacity: 0.5 }),
  );
  const groupEnd = { data: undefined, clip: undefined, x: undefined };
  expect(strokesOf(svg)).toMatchObject([
    { x: '3', y: '-4', turn: '30', across: '-2', down: '2' },
    { fill: palette.ink, ink: palette.ink, width: '1.5' },
    groupEnd,
    { fill: palette.cream, ink: undefined },
    { clip: expect.stringMatching(/^M/) },
    { fillOpacity: '0.18' },
    groupEnd,
    { fill: 'none', width: '1.8' },
    { data: 'M0 0L1 1', inkOpacity: '0.5' },
  ]);
});

test('a drawing with any other markup is left to the browser, whole', () => {
  const dot = disc(0, 0, 1, palette.ink);
  expect(strokesOf(`${dot}<radialGradient id="glow"/>${dot}`)).toBeUndefined();
  expect(strokesOf('<path d="M0 0" fill="url(#glow)"/>')).toBeUndefined();
  expect(strokesOf('')).toEqual([]);
});
