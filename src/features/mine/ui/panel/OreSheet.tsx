import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Bundle } from '@/core/items';
import { Picture, Sheet } from '@/ui';
import { objectDrawings } from '../../art/objectDrawings';
import { touchesReach } from '../../rules/map/grid';
import { oresInBlast } from '../../rules/queries/blast';
import { possibleDrops } from '../../rules/queries/drops';
import { gridOf } from '../../rules/queries/ground';
import { orePanel } from '../../rules/queries/orePanel';
import type { Season } from '../../rules/state';
import type { Selection } from '../field/marks';
import { Rewards } from '../rewards/Rewards';
import { BlastButtons, TntButton } from './Blast';
import { JobTools } from './JobTools';
import { OreButtons } from './OreButtons';
import styles from './OreSheet.module.css';
import { OreStatus } from './OreStatus';
import { usePanelKeys } from './usePanelKeys';

interface OreSheetProps {
  readonly season: Season;
  readonly selection: Selection;
  readonly stock: Bundle;
  readonly onAim: (isAiming: boolean) => void;
  readonly onUpgrade: (worker: number) => void;
  readonly onClose: () => void;
}

/** The panel of the tapped ore: what it is, what stands in the way, and what can be done. */
export function OreSheet({
  season,
  selection,
  stock,
  onAim,
  onUpgrade,
  onClose,
}: OreSheetProps): ReactNode {
  const { t } = useTranslation('mine');
  const footer = usePanelKeys();
  const { ore, route, isAiming } = selection;
  const panel = orePanel(season, ore);
  const heading = {
    title: t('panel.title', { name: t(`objects.${ore.kind}`), level: ore.level }),
    picture: <Picture drawing={objectDrawings[ore.kind]} size={40} />,
    onClose,
  };

  if (isAiming) {
    return (
      <Sheet
        {...heading}
        footer={
          <div ref={footer} className={styles.ways}>
            <BlastButtons ore={ore} onBack={() => onAim(false)} onDone={onClose} />
          </div>
        }
      >
        <p>{t('panel.blast', { count: oresInBlast(season.arena, ore).length })}</p>
      </Sheet>
    );
  }

  const canHurry =
    panel.kind === 'digging' ||
    (panel.kind === 'speedUp' && touchesReach(gridOf(season.arena), ore));
  const buttons = (
    <>
      <div className={styles.tools}>
        {canHurry && <JobTools job={panel.job} stock={stock} />}
        <TntButton ore={ore} owned={stock.tnt ?? 0} onAim={() => onAim(true)} />
      </div>
      <div ref={footer} className={styles.ways}>
        <OreButtons
          season={season}
          ore={ore}
          panel={panel}
          onUpgrade={onUpgrade}
          onDone={onClose}
        />
      </div>
    </>
  );

  return (
    <Sheet {...heading} footer={buttons}>
      <div className={styles.facts}>
        <OreStatus season={season} ore={ore} panel={panel} route={route} />
        <Rewards title={t('panel.mayDrop')} rewards={possibleDrops(ore)} squeezes />
      </div>
    </Sheet>
  );
}
