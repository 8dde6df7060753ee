import type { Russian } from '@/ui/services';
import type { text as english } from './en';

export const text: Russian<typeof english> = {
  noWebGL:
    'Для картинок нужен WebGL 2, а в этом браузере он выключен или не поддерживается. Включите аппаратное ускорение или обновите браузер. Сохранение в безопасности.',
};
