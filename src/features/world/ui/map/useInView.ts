import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Area } from '@/core/geometry';
import { memoise } from '@/core/memo';
import { useCamera } from '@/stage';

/** What `pick` chooses for the camera's view. A pan renders only when that changes. */
export function useInView<Item>(pick: (view: Area, zoom: number) => Item[]): Item[] {
  const camera = useCamera();
  const pickFor = memoise(({ zoom }: { readonly zoom: number }) => pick(camera.view(), zoom));
  return useStore(camera.store, useShallow(pickFor));
}
