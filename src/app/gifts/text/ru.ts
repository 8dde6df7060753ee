import type { Russian } from '@/ui/services';
import type { text as english } from './en';

export const text: Russian<typeof english> = {
  to: {
    mine: 'В рудник',
    town: 'В город',
    world: 'Для походов',
    cards: 'Для Тёмного леса',
    fishing: 'Для рыбалки',
  },
  total: '{{place}}: всего {{total}}',
  coins_one: '+{{count}} монета',
  coins_few: '+{{count}} монеты',
  coins_many: '+{{count}} монет',
  coins_other: '+{{count}} монеты',
  production: '+{{what}} в час',
  bait: 'Прикормка',
  heroes: { ilya: 'Илья', alyosha: 'Алёша', vasilisa: 'Василиса' },
  commander: 'Воевода {{name}}, +{{percent}}%',
  upgrades_one: '{{count}} улучшенная карта',
  upgrades_few: '{{count}} улучшенные карты',
  upgrades_many: '{{count}} улучшенных карт',
  upgrades_other: '{{count}} улучшенной карты',
  shortcut: 'Дома раньше на {{time}}',
};
