import { useTranslation } from 'react-i18next';
import { isOneOf } from '@/core/collections';
import { BUILDING_IDS } from '../../content/buildings';

/** "Farm, level 2". */
export function useBuildingLabel(): (building: string, level: number) => string {
  const { t } = useTranslation('town');
  return (building, level) => {
    const name = t(
      isOneOf(BUILDING_IDS, building) ? `buildings.${building}.name` : 'building.unknown',
    );
    return level > 0 ? t('building.label', { name, level }) : t('building.plotLabel', { name });
  };
}
