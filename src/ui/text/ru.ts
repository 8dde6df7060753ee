import type { Russian } from '@/ui/services';
import type { text as english } from './en';

export const text: Russian<typeof english> = {
  close: 'Закрыть',
  hideNotice: 'Скрыть сообщение',
  cancel: 'Отмена',
  skip: 'Пропустить',
  loading: 'Скоро сказка сказывается…',
  becomes: 'станет',
  units: { day: 'д', hour: 'ч', minute: 'мин', second: 'с' },
};
