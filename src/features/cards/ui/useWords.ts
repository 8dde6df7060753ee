import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { Lore } from '../rules/wording/lines';

export interface Words {
  /** The screens' own words. */
  readonly t: TFunction<'cards'>;
  /** The names and phrases of the content. */
  readonly lore: Lore;
}

export const useWords = (): Words => ({
  t: useTranslation('cards').t,
  lore: useTranslation('lore').t,
});
