import { createRequiredContext } from '@/ui/services';
import type { Pets } from '../store';

export const [PetsContext, usePets] = createRequiredContext<Pets>('PetsContext');
