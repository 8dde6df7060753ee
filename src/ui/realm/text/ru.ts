import type { Russian } from '@/ui/services';
import type { text as english } from './en';

export const text: Russian<typeof english> = {
  resources: { food: 'Еда', wood: 'Дерево', gold: 'Золото', metal: 'Металл', people: 'Жители' },
  amounts: {
    food: '{{amount, number}} еды',
    wood: '{{amount, number}} дерева',
    gold: '{{amount, number}} золота',
    metal: '{{amount, number}} металла',
  },
  troops: { infantry: 'Пехота', archers: 'Лучники', cavalry: 'Конница', siege: 'Орудия' },
  soldiers_one: '{{count, number}} воин',
  soldiers_few: '{{count, number}} воина',
  soldiers_many: '{{count, number}} воинов',
  soldiers_other: '{{count, number}} воина',
  level: 'Уровень {{level}}',
  shortLevel: 'ур. {{level}}',
  haste: {
    button: '−{{minutes}} мин (есть\u00a0{{energy}})',
    label: 'Потратить заряд энергии и ускорить на {{minutes}} мин. В запасе: {{energy}}.',
  },
  perHour: '{{amount}}/ч',
  outOf: '{{part}} из {{whole}}',
  nothing: 'ничего',
  nobody: 'никого',
  picker: {
    fewer: '{{label}}: убавить',
    more: '{{label}}: прибавить',
    atLeast: 'Меньше некуда',
    atMost: 'Больше нет',
    byType: 'По родам войск',
  },
  refusals: {
    missing: 'Не хватает {{what}}',
    notEnoughPeople_one: 'Не хватает {{count}} свободного жителя',
    notEnoughPeople_few: 'Не хватает {{count}} свободных жителей',
    notEnoughPeople_many: 'Не хватает {{count}} свободных жителей',
    notEnoughPeople_other: 'Не хватает {{count}} свободного жителя',
    notEnoughSoldiers_one: 'Не хватает {{count}} свободного воина',
    notEnoughSoldiers_few: 'Не хватает {{count}} свободных воинов',
    notEnoughSoldiers_many: 'Не хватает {{count}} свободных воинов',
    notEnoughSoldiers_other: 'Не хватает {{count}} свободного воина',
    nobodyChosen: 'Никто не выбран',
    badAmount: 'Нужно целое число',
  },
};
