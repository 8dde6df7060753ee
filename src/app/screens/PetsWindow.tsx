import { deferred } from '@/ui';

export const PetsWindow = deferred(
  async () => (await import('@/features/pets/ui/PetsPopup')).PetsPopup,
);
