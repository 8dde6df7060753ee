import type { Haste } from '@/core/haste';
import { createRequiredContext } from '../services';

export const [HasteContext, useHaste] = createRequiredContext<Haste>('HasteContext');
