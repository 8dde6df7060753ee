import type { Battles } from '@/core/battles';
import { forecast, needed } from './rules/forecast';
import { resolve } from './rules/resolve';

/** The battle feature has no state, and so no store and no save section: this is all of it. */
export const battles: Battles = { resolve, forecast, needed };
