import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { TitlePage } from './TitlePage';

test('the title page needs no game, and marks the chapter that will open', () => {
  location.hash = '/cards';
  const { unmount } = render(<TitlePage language="ru" />);
  expect(screen.getByRole('link', { current: 'page' })).toHaveTextContent('Тёмный лес');
  expect(screen.getByRole('link', { name: 'Рудник' })).toHaveAttribute('href', '#/mine');
  unmount();
  location.hash = '';
});
