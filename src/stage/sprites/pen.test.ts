import { expect, test } from 'vitest';
import { createPen } from './pen';
import { FLOATS_PER_VERTEX, Quads } from './quads';

const whole = { x: 0, y: 0, width: 1, height: 1 };
const pick = { bounds: { x: 0, y: 0, width: 10, height: 2 }, uv: whole };

function draw(paint) {
  const quads = new Quads();
  paint(createPen({ regions: new Map([['pick', pick]]), solid: whole }, quads));
  const floats = (vertex, from, to) =>
    Array.from(
      quads.data.subarray(vertex * FLOATS_PER_VERTEX).subarray(from, to),
      (value) => Math.round(value * 100) / 100 + 0,
    );
  return {
    quads,
    cornerAt: (vertex) => floats(vertex, 0, 2),
    colourAt: (vertex) => floats(vertex, 4, 11),
  };
}

test('a part turns about its origin, and moves and flips with its group', () => {
  const { cornerAt } = draw((pen) => {
    pen.group({ x: 100, y: 50, flip: true, scale: 2 }, () =>
      pen.sprite('pick', { x: 5, turn: 90 }),
    );
    pen.sprite('pick');
  });
  expect([cornerAt(0), cornerAt(2)]).toEqual([
    [90, 50],
    [90, 70],
  ]);
  expect(cornerAt(6)).toEqual([10, 0]);
});

test('opacity multiplies through groups, and a wash trades the picture for a colour', () => {
  const { colourAt } = draw((pen) =>
    pen.group({ opacity: 0.5 }, () =>
      pen.sprite('pick', { opacity: 0.8, wash: { colour: '#FF0000', share: 0.25 } }),
    ),
  );
  expect(colourAt(0)).toEqual([0.3, 0.3, 0.3, 0.4, 0.1, 0, 0]);
});

test('the buffer grows without losing what was drawn', () => {
  const { quads, cornerAt } = draw((pen) => {
    for (let x = 1; x <= 500; x++) pen.sprite('pick', { x });
  });
  expect([quads.count, cornerAt(0), cornerAt(499 * 4)]).toEqual([500, [1, 0], [500, 0]]);
});
