import { createActionButton } from '@/ui';
import { useFishing } from './context';
import { useRefusalText } from './useRefusalText';

export const ActionButton = createActionButton(useFishing, useRefusalText);
