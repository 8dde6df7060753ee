import { lazy, type ReactNode, Suspense } from 'react';

const PetsPopup = lazy(async () => ({
  default: (await import('@/features/pets/ui/PetsPopup')).PetsPopup,
}));

export function PetsWindow({ onClose }: { readonly onClose: () => void }): ReactNode {
  return (
    <Suspense>
      <PetsPopup onClose={onClose} />
    </Suspense>
  );
}
