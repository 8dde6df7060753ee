import type { Russian } from '@/ui/services';
import type { text as english } from './en';

export const text: Russian<typeof english> = {
  title: 'Войско',
  tabs: { roster: 'Воины', recruit: 'Набор' },
  where: 'Кто где',
  posts: {
    free: 'Свободно',
    garrison: 'Гарнизон',
    marching: 'В походе',
    gathering: 'На промысле',
    circle: 'На службе Круга',
    total: 'Всего',
    recruits: 'Обучаются',
  },
  about: {
    infantry: 'Сила {{strength}}. Бьёт конницу. Проходит клетку карты за {{pace}}.',
    archers: 'Сила {{strength}}. Бьют пехоту. Проходят клетку карты за {{pace}}.',
    cavalry: 'Сила {{strength}}. Бьёт лучников. Проходит клетку карты за {{pace}}.',
    siege: 'Сила {{strength}}. Крушат стены. Проходят клетку карты за {{pace}}.',
  },
  recruit: {
    count: 'Набрать',
    price: 'Цена',
    time: 'Обучение',
    confirm: 'Обучить',
    goBuild: 'К стройке',
    upkeep: 'Воинов набирают из горожан, и едят они вдвое больше.',
    limitedBy: {
      people: 'Чтобы набрать ещё, нужны люди: кто-то должен и работать.',
      food: 'Чтобы набрать ещё, нужна еда.',
      wood: 'Чтобы набрать ещё, нужно дерево.',
      gold: 'Чтобы набрать ещё, нужно золото.',
      metal: 'Чтобы набрать ещё, нужен металл.',
    },
    inTraining: 'Обучаются: {{amount}}',
    squad: 'Отряд из {{amount}}',
    allReady: 'Все будут готовы {{time}}',
    cancel: 'Отменить',
  },
  garrison: {
    count: 'Гарнизон',
    confirm: 'В гарнизон',
    about:
      'Гарнизон защищает город и в походы не ходит. Набега стоит ждать только от соседа, на которого вы напали.',
  },
  dismiss: {
    title: 'Распустить по домам',
    about: 'Воины снова станут горожанами и будут есть вдвое меньше. Плата за них не вернётся.',
    count: 'Воины',
    confirm: 'Распустить',
  },
  nowhereToTrain: {
    infantry: 'Сначала постройте казарму',
    archers: 'Сначала постройте стрельбище',
    cavalry: 'Сначала постройте конюшню',
    siege: 'Сначала постройте осадный двор',
  },
  nobodyInTraining: 'Никто не обучается',
  news: {
    recruited: 'Обучение началось: {{soldiers}}',
    trained: '{{troop}}: пополнение +{{amount}}',
    garrison: 'В гарнизоне {{soldiers}}',
    trainingCancelled: 'Набор отменён, плата возвращена: {{soldiers}}',
    dismissed: 'Распущено по домам: {{soldiers}}',
  },
};
