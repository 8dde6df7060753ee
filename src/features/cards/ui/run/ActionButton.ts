import { createActionButton } from '@/ui';
import { useTable } from './table';
import { useRefusalText } from './useRefusalText';

export const ActionButton = createActionButton(useTable, useRefusalText);
