import { createActionButton } from '@/ui';
import { useMine } from './context';
import { useRefusalText } from './useRefusalText';

export const ActionButton = createActionButton(useMine, useRefusalText);
