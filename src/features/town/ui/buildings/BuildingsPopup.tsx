import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import book from '~icons/game-icons/open-book';
import { Badge, Button, Glyph, Icon, Picture, plaqueLook, Popup, usePress } from '@/ui';
import { useLive } from '@/ui/services';
import { buildingPicture } from '../../art/buildingPicture';
import { BUILDING_IDS, type BuildingId } from '../../content/buildings';
import { useTown } from '../context';
import { HelpPopup } from '../HelpPopup';
import styles from './BuildingsPopup.module.css';
import { WorkQueue } from './WorkQueue';

interface TileProps {
  readonly building: BuildingId;
  readonly onOpen: (building: BuildingId) => void;
}

function Tile({ building, onOpen }: TileProps): ReactNode {
  const { t } = useTranslation(['town', 'realm']);
  const town = useTown();
  const press = usePress({ onClick: () => onOpen(building) });
  const { level, canOrder } = useLive(() => ({
    level: town.level(building),
    canOrder: !town.whyNot({ type: 'build', building }),
  }));
  return (
    <button
      type="button"
      {...plaqueLook(level > 0 ? 'paper' : 'sand', styles.tile)}
      onClick={press}
    >
      <span className={styles.picture}>
        <Picture drawing={buildingPicture(building, Math.max(1, level))} size={64} />
      </span>
      <strong>{t(`buildings.${building}.name`)}</strong>{' '}
      {level > 0 ? t('realm:shortLevel', { level }) : t('list.plot')}{' '}
      {canOrder && (
        <Badge tone="fir" label={t('list.affordable')} className={styles.badge}>
          <Glyph name="arrow" className={styles.up} />
        </Badge>
      )}
    </button>
  );
}

interface BuildingsPopupProps {
  readonly onOpen: (building: BuildingId) => void;
  readonly onClose: () => void;
}

export function BuildingsPopup({ onOpen, onClose }: BuildingsPopupProps): ReactNode {
  const { t } = useTranslation('town');
  const [isHelping, setIsHelping] = useState(false);
  return (
    <Popup title={t('list.title')} onClose={onClose}>
      <ul className={styles.tiles}>
        {BUILDING_IDS.map((building) => (
          <li key={building}>
            <Tile building={building} onOpen={onOpen} />
          </li>
        ))}
      </ul>
      <WorkQueue />
      <Button size="small" icon={<Icon shape={book} />} onClick={() => setIsHelping(true)}>
        {t('help.title')}
      </Button>
      {isHelping && <HelpPopup onClose={() => setIsHelping(false)} />}
    </Popup>
  );
}
