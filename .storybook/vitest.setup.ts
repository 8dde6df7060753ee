import '@testing-library/jest-dom/vitest';
import { setProjectAnnotations } from '@storybook/react-vite';
import { cleanup, render } from '@testing-library/react';
import { afterEach, beforeAll, vi } from 'vitest';
import preview from './preview';

const annotations = setProjectAnnotations([preview, { testingLibraryRender: render }]);

beforeAll(annotations.beforeAll);

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});
