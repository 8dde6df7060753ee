import { useTranslation } from 'react-i18next';

/** Words a list of the save's sections as a player knows them. */
export function useSectionNames(): (names: readonly string[]) => string {
  const { t } = useTranslation('app');
  return (names) =>
    names.map((name) => t(`save.sections.${name}`, { defaultValue: name })).join(', ');
}
