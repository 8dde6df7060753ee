import { expect, it } from 'vitest';
import { createTexts } from '@/app/texts';

const texts = await createTexts('ru');
await texts.loadNamespaces('items');

it.each([
  ['key', 1, '1 ключ', 'Не хватает 1 ключа'],
  ['key', 2, '2 ключа', 'Не хватает 2 ключей'],
  ['gems', 11, '11 самоцветов', 'Не хватает 11 самоцветов'],
  ['shovel', 21, '21 лопата', 'Не хватает 21 лопаты'],
  ['greatChest', 1, '1 большой сундук', 'Не хватает 1 большого сундука'],
  ['greatChest', 3, '3 больших сундука', 'Не хватает 3 больших сундуков'],
])('declines %s after %d', (item, count, amount, missing) => {
  expect(texts.t(`items:${item}.amount`, { count })).toBe(amount);
  expect(texts.t(`items:${item}.missing`, { count })).toBe(missing);
});
