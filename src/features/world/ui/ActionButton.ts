import { createActionButton } from '@/ui';
import { useWorld } from './context';
import { useRefusalText } from './useRefusalText';

export const ActionButton = createActionButton(useWorld, useRefusalText);
