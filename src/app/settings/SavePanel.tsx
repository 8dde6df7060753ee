import type { ReactNode } from 'react';
import { Stack, VineRule } from '@/ui';
import { ExportSection } from './ExportSection';
import { ImportSection } from './ImportSection';
import { ResetSection } from './ResetSection';

export function SavePanel(): ReactNode {
  return (
    <Stack>
      <ExportSection />
      <VineRule />
      <ImportSection />
      <VineRule />
      <ResetSection />
    </Stack>
  );
}
