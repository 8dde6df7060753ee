import { createRequiredContext } from '@/ui/services';
import type { Army } from '../store';

export const [ArmyContext, useArmy] = createRequiredContext<Army>('ArmyContext');
