import type { ReactNode } from 'react';
import { Row, Stack } from '@/ui';

interface DeveloperSectionProps {
  readonly title: string;
  readonly children: ReactNode;
}

export function DeveloperSection({ title, children }: DeveloperSectionProps): ReactNode {
  return (
    <Stack gap={2}>
      <h3>{title}</h3>
      <Row wrap>{children}</Row>
    </Stack>
  );
}
