import { type CardId, isCardId } from '../../content/cards/catalog';
import { ALYOSHA_ICONS } from './alyosha';
import { ILYA_ICONS } from './ilya';
import { MARKS } from './marks';
import { NEUTRAL_ICONS } from './neutral';
import { VASILISA_ICONS } from './vasilisa';

const CARD_ICONS: Readonly<Record<CardId, string>> = {
  ...ILYA_ICONS,
  ...ALYOSHA_ICONS,
  ...VASILISA_ICONS,
  ...NEUTRAL_ICONS,
};

export const cardIcon = (template: string): string =>
  isCardId(template) ? CARD_ICONS[template] : MARKS.unknown;
