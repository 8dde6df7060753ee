import { act, render, screen } from '@testing-library/react';
import { I18nextProvider } from 'react-i18next';
import { expect, test } from 'vitest';
import { createTexts } from '@/app/texts';
import { deferred } from './lazy';

test.each([
  { unasked: false, signs: 1 },
  { unasked: true, signs: 0 },
])('a part on its way shows $signs signs when unasked is $unasked', async ({ unasked, signs }) => {
  let arrive;
  const script = new Promise((resolve) => (arrive = () => resolve(() => <p>Here</p>)));
  const Part = deferred(() => script, { unasked });
  render(
    <I18nextProvider i18n={await createTexts('en')}>
      <Part />
    </I18nextProvider>,
  );
  expect(screen.queryAllByRole('status')).toHaveLength(signs);
  await act(async () => arrive());
  expect(await screen.findByText('Here')).toBeVisible();
  expect(screen.queryByRole('status')).toBeNull();
});
