import type { Russian } from '@/ui/services';
import type { text as english } from './en';

export const text: Russian<typeof english> = {
  title: 'Тридевятое',
  ways: 'Дороги из города',
  places: {
    mine: 'Рудник',
    world: 'В поход',
    cards: 'Тёмный лес',
    fishing: 'Рыбалка',
  },
};
