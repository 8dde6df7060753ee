import type { Meta, StoryObj } from '@storybook/react-vite';
import { Stack, VineRule } from '..';

const meta = { title: 'Design system/Page' } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Blank: Story = { render: () => <></> };

export const WithRule: Story = {
  render: () => (
    <Stack justify="center" style={{ height: '100%' }}>
      <VineRule />
    </Stack>
  ),
};
