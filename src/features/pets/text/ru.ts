import type { Russian } from '@/ui/services';
import type { text as english } from './en';

export const text: Russian<typeof english> = {
  title: 'Питомцы',
  about: 'В каждом яйце — новый питомец, а на косточках он растёт. То и другое ищите в руднике.',
  names: {
    silverHoof: 'Серебряное Копытце',
    fox: 'Лисичка-сестричка',
    hen: 'Курочка Ряба',
    frog: 'Царевна-лягушка',
    firebird: 'Жар-птица',
    horse: 'Конёк-Горбунок',
  },
  bonuses: {
    silverHoof: 'Монеты за каждый шаг вглубь рудника: +{{amount}}',
    fox: '+{{amount}}% монет за улов',
    hen: '+{{amount}} золота в час',
    frog: '+{{amount}} еды в час',
    firebird: '+{{amount}}% добычи из Тёмного леса',
    horse: 'Путь домой после победы короче на {{amount}}%',
  },
  level: 'Уровень {{level}}/{{top}}',
  next: 'прибавка вырастет до\u00a0{{amount}}',
  unborn: 'Ещё в яйце',
  hatch: 'Согреть яйцо',
  crack: 'Разбить яйцо',
  spareEggs: 'Все шестеро уже живут в городе. Теперь в каждом яйце косточки: {{bones}} шт.',
  feed: 'Угостить',
  welcome: 'Милости просим!',
  movesIn: 'Теперь живёт в вашем городе.',
  grew: '{{name}}: уровень {{level}}',
  bonesFound: 'В яйце: {{bones}}',
  refusals: { notHatched: 'Этот питомец ещё в яйце', fullGrown: 'Дальше расти некуда' },
};
