import type { Russian } from '@/ui/services';
import type { text as english } from './en';
import { names } from './names.ru';

export const text: Russian<typeof english> = { ...names };
