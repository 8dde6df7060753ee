import { createActionButton } from '@/ui';
import { useTown } from './context';
import { useRefusalText } from './useRefusalText';

export const ActionButton = createActionButton(useTown, useRefusalText);
