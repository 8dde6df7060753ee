import type { Russian } from '@/ui/services';
import type { text as english } from './en';

export const text: Russian<typeof english> = {
  title: 'Аквариум',
  back: 'Назад',
  slots: 'Рыб в аквариуме',
  buySlot: 'Ещё место',
  empty:
    'Здесь пока никто не живёт. Поймайте рыбу и нажмите «В аквариум»: это бесплатно, и монеты за улов останутся при вас.',
  fish: '{{name}}, {{variant}}, {{weight}}',
  weight: 'Вес',
  rarity: 'Редкость',
  variant: 'Чешуя',
  plain: 'Простая',
  release: 'Отпустить',
  releaseWarning: '{{name}} уплывёт навсегда. Монет за это не дают.',
};
