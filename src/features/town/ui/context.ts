import { createRequiredContext } from '@/ui/services';
import type { Town } from '../store';

export const [TownContext, useTown] = createRequiredContext<Town>('TownContext');
