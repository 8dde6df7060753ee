import { expect, test } from 'vitest';
import { createReducer } from './reducer';

test('a rule that ends by emitting is not taken for a refusal', () => {
  const reduce = createReducer({ knock: (_state, _action, { emit, now }) => emit({ at: now }) });
  expect(reduce({}, { type: 'knock' }, 7)).toEqual({
    ok: true,
    value: { state: {}, events: [{ at: 7 }] },
  });
});
