import type { Russian } from '@/ui/services';
import type { text as english } from './en';

type Text = Russian<typeof english>;

/** The words after 1, 2 and 5. */
type Forms = readonly [one: string, few: string, many: string];

/** «Не хватает» takes the genitive, which after 1 is the form for 2 unless an adjective is in it. */
const item = (name: string, [one, few, many]: Forms, genitive = few): Text['gems'] => ({
  name,
  amount_one: `{{count, number}} ${one}`,
  amount_few: `{{count, number}} ${few}`,
  amount_many: `{{count, number}} ${many}`,
  amount_other: `{{count, number}} ${genitive}`,
  missing_one: `Не хватает {{count, number}} ${genitive}`,
  missing_few: `Не хватает {{count, number}} ${many}`,
  missing_many: `Не хватает {{count, number}} ${many}`,
  missing_other: `Не хватает {{count, number}} ${genitive}`,
});

export const text: Text = {
  gold: item('Золото', ['золотой', 'золотых', 'золотых'], 'золотого'),
  gems: item('Самоцветы', ['самоцвет', 'самоцвета', 'самоцветов']),
  energy: item('Энергия', ['заряд энергии', 'заряда энергии', 'зарядов энергии']),
  blueprint: item('Чертёж', ['чертёж', 'чертежа', 'чертежей']),
  goldenBlueprint: item(
    'Золотой чертёж',
    ['золотой чертёж', 'золотых чертежа', 'золотых чертежей'],
    'золотого чертежа',
  ),
  egg: item(
    'Расписное яйцо',
    ['расписное яйцо', 'расписных яйца', 'расписных яиц'],
    'расписного яйца',
  ),
  petBones: item('Косточки', ['косточка', 'косточки', 'косточек']),
  shovel: item('Лопата', ['лопата', 'лопаты', 'лопат']),
  drill: item('Бур', ['бур', 'бура', 'буров']),
  tnt: item('Динамит', ['связка динамита', 'связки динамита', 'связок динамита']),
  key: item('Ключ', ['ключ', 'ключа', 'ключей']),
  chest: item('Сундук', ['сундук', 'сундука', 'сундуков']),
  greatChest: item(
    'Большой сундук',
    ['большой сундук', 'больших сундука', 'больших сундуков'],
    'большого сундука',
  ),
  pizza: item('Пицца', ['кусок пиццы', 'куска пиццы', 'кусков пиццы']),
  epicCopy: item(
    'Былинная копия',
    ['былинная копия', 'былинные копии', 'былинных копий'],
    'былинной копии',
  ),
  legendaryCopy: item(
    'Легендарная копия',
    ['легендарная копия', 'легендарные копии', 'легендарных копий'],
    'легендарной копии',
  ),
  safeGems: item('Самоцветы в копилке', [
    'самоцвет в копилку',
    'самоцвета в копилку',
    'самоцветов в копилку',
  ]),
  safeGold: item(
    'Золото в копилке',
    ['золотой в копилку', 'золотых в копилку', 'золотых в копилку'],
    'золотого в копилку',
  ),
};
