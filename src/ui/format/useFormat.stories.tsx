import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { expect, screen } from 'storybook/test';
import { MINUTE } from '@/core/time/units';
import { type Fact, Facts, type Format, useFormat } from '..';
import { onPlaque } from '../stories/backdrops';

const examples = (format: Format): Fact[] => [
  { label: 'number', value: format.number(12_345) },
  { label: 'compact', value: format.compact(12_345) },
  { label: 'percent', value: format.percent(0.25) },
  { label: 'duration', value: format.duration(65 * MINUTE) },
  { label: 'shortDuration', value: format.shortDuration(65 * MINUTE) },
  { label: 'date', value: format.date(Date.UTC(2026, 4, 9, 12)) },
];

function Examples(): ReactNode {
  return <Facts rows={examples(useFormat())} />;
}

const meta = {
  title: 'Design system/Formats',
  component: Examples,
  decorators: [onPlaque],
} satisfies Meta;

export default meta;

export const All: StoryObj = {
  play: async ({ globals }) => {
    await expect(screen.getByText(globals.language === 'ru' ? '12 345' : '12,345')).toBeVisible();
  },
};
