import type { Russian } from '@/ui/services';
import type { text as english } from './en';

export const text: Russian<typeof english> = {
  title: 'Тридевятое',
};
