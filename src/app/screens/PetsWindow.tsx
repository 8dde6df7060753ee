import { type ReactNode, Suspense } from 'react';
import { lazyPart } from '@/ui';

const PetsPopup = lazyPart(async () => (await import('@/features/pets/ui/PetsPopup')).PetsPopup);

export function PetsWindow({ onClose }: { readonly onClose: () => void }): ReactNode {
  return (
    <Suspense>
      <PetsPopup onClose={onClose} />
    </Suspense>
  );
}
