import type { Russian } from '@/ui/services';
import type { text as english } from './en';

export const text: Russian<typeof english> = {
  cell: 'Столбец {{column}}, ряд {{row}}',
  eraser: 'Ластик',
  start: 'Старт',
  level: 'Уровень руды',
  rows: 'Рядов',
  above: 'Старт сверху',
  below: 'Старт снизу',
  copy: 'Скопировать карту',
  copied: 'Карта скопирована',
  notCopied: 'Браузер не дал скопировать. Выделите текст вручную.',
  mapText: 'Текст карты, направление «{{direction}}»',
  sound: 'Ошибок нет. Направление забоя — «{{direction}}».',
  errors: {
    wrongHeight: 'В забое должно быть от {{least}} до {{most}} рядов.',
    outsideArena: 'Что-то выходит за край забоя.',
    overlap: 'Два предмета занимают одну клетку.',
    crampedStart: 'У старта нужны три свободные клетки.',
    notOneVein: 'Нужна ровно одна монетная жила 1-го уровня.',
    veinOutOfReach: 'К монетной жиле должен быть ход от старта.',
    nothingToDig: 'До последнего ряда можно дойти не копая.',
    noWayThrough: 'Преграды закрывают все пути к последнему ряду.',
    unreachableOre: 'До части руды никак не добраться.',
  },
};
