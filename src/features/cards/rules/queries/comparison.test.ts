import { expect, test } from 'vitest';
import { CARD_IDS } from '../../content/cards/catalog';
import { sampleOf } from '../copies';
import { comparedWith } from './comparison';
import { faceOf } from './faces';

const raisedOn = ({ figures, parryFigures }) =>
  [...figures, ...parryFigures]
    .filter(({ hasGrown }) => hasGrown)
    .map(({ entry, amount }) => `${entry.kind} ${amount}`);

test('an upgrade marks the numbers that it raises, and no others', () => {
  const [plain, upgraded] = [false, true].map((is) => faceOf(sampleOf('lightning', is)));
  expect(raisedOn(comparedWith(plain, upgraded))).toEqual(['damage 16', 'damage 13']);
});

test('no card differs from itself', () => {
  const faces = CARD_IDS.map((id) => faceOf(sampleOf(id)));
  expect(faces.flatMap((face) => raisedOn(comparedWith(face, face)))).toEqual([]);
});

test.each([
  ['arrowHail', 'damage 4'],
  ['disarm', 'strength -3'],
])('more hits and a deeper curse count as growth: %s', (id, figure) => {
  const [plain, upgraded] = [false, true].map((is) => faceOf(sampleOf(id, is)));
  expect(raisedOn(comparedWith(plain, upgraded))).toContain(figure);
});
