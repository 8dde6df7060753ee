import type { Runtime } from '@/core/runtime/runtime';

export interface Features {}

/** Builds each feature and hands it the contracts that it declares. */
export function createFeatures(_runtime: Runtime): Features {
  return {};
}
