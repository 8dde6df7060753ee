import type { OfType } from '@/core/events';
import type { Rule } from '@/core/reducer';
import type { DatedAction } from './actions';
import type { FishingEvent } from './events';
import type { FishingRefusal } from './refusals';
import type { FishingState } from './state';

/** The rules for some of the actions. */
export type Rules<Types extends DatedAction['type']> = {
  readonly [Type in Types]: Rule<
    FishingState,
    OfType<DatedAction, Type>,
    FishingEvent,
    FishingRefusal
  >;
};
