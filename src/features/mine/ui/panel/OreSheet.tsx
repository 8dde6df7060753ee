import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Bundle } from '@/core/items';
import { Picture, Sheet, Stack } from '@/ui';
import { objectDrawings } from '../../art/objectDrawings';
import { oresInBlast } from '../../rules/queries/blast';
import { possibleDrops } from '../../rules/queries/drops';
import { orePanel } from '../../rules/queries/orePanel';
import type { Season } from '../../rules/state';
import type { Selection } from '../field/marks';
import { Rewards } from '../rewards/Rewards';
import { BlastButtons, TntButton } from './Blast';
import { OreButtons } from './OreButtons';
import { OreStatus } from './OreStatus';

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
        footer={<BlastButtons ore={ore} onBack={() => onAim(false)} onDone={onClose} />}
      >
        <p>{t('panel.blast', { count: oresInBlast(season.arena, ore).length })}</p>
      </Sheet>
    );
  }

  const buttons = (
    <>
      <OreButtons
        season={season}
        ore={ore}
        panel={panel}
        stock={stock}
        onUpgrade={onUpgrade}
        onDone={onClose}
      />
      <TntButton ore={ore} owned={stock.tnt ?? 0} onAim={() => onAim(true)} />
    </>
  );

  return (
    <Sheet {...heading} footer={buttons}>
      <Stack gap={2}>
        <OreStatus season={season} ore={ore} panel={panel} route={route} />
        <Rewards title={t('panel.mayDrop')} rewards={possibleDrops(ore)} />
      </Stack>
    </Sheet>
  );
}
