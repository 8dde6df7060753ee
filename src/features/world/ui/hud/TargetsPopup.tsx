import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { entriesOf } from '@/core/collections';
import { Button, EmptyNote, Glyph, List, ListRow, Picture, Popup, Tabs } from '@/ui';
import { targetPicture } from '../../art/targetPicture';
import type { Target } from '../../rules/targets/target';
import { Loot } from '../Loot';
import { useTargetNote } from '../useTargetNote';
import { useTargets } from '../useTargets';
import { useWording } from '../useWording';

const GROUPS: Readonly<Record<'foes' | 'towns' | 'points', readonly Target['kind'][]>> = {
  foes: ['camp', 'castle'],
  towns: ['town'],
  points: ['point', 'rift'],
};

const hasLoot = ({ standing, loot, gems }: Target): boolean =>
  standing.kind === 'open' && (gems > 0 || Object.values(loot).some((amount) => amount > 0));

interface TargetsPopupProps {
  readonly onChoose: (target: Target) => void;
  readonly onClose: () => void;
}

/** The map as lists, the nearest first. */
export function TargetsPopup({ onChoose, onClose }: TargetsPopupProps): ReactNode {
  const { t } = useTranslation('world');
  const { name } = useWording();
  const noteOf = useTargetNote();
  const targets = useTargets();

  const rowOf = (target: Target): ReactNode => (
    <ListRow
      key={target.id}
      picture={
        <Picture drawing={targetPicture(target, target.standing.kind === 'broken')} size={44} />
      }
      title={name(target)}
      note={noteOf(target)}
      action={
        <Button
          size="small"
          aria-label={`${name(target)}, ${noteOf(target)}`}
          icon={<Glyph name="arrow" />}
          onClick={() => onChoose(target)}
        />
      }
    >
      {hasLoot(target) && <Loot loot={target.loot} gems={target.gems} />}
    </ListRow>
  );

  const tabs = entriesOf(GROUPS).map(([id, kinds]) => {
    const rows = targets.filter(({ kind }) => kinds.includes(kind)).map(rowOf);
    const content =
      rows.length > 0 ? <List>{rows}</List> : <EmptyNote>{t('targets.empty')}</EmptyNote>;
    return { id, label: t(`targets.${id}`), content };
  });

  return (
    <Popup title={t('targets.title')} tall onClose={onClose}>
      <Tabs label={t('targets.title')} tabs={tabs} />
    </Popup>
  );
}
