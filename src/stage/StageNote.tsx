import type { ReactNode } from 'react';
import type { StageStatus } from './stage';

export function StageNote({ status }: { readonly status: StageStatus }): ReactNode {
  return <div data-note={status} />;
}
