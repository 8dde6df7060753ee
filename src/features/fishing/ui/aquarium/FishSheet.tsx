import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Confirm, Facts, Picture, Sheet } from '@/ui';
import { fishPicture } from '../../art/fishPicture';
import type { KeptFish } from '../../rules/aquarium';
import { rarityOf } from '../../rules/fish';
import { useFishing } from '../context';
import { useWording } from '../useWording';

interface FishSheetProps {
  readonly fish: KeptFish;
  readonly onClose: () => void;
}

export function FishSheet({ fish, onClose }: FishSheetProps): ReactNode {
  const { t } = useTranslation(['aquarium', 'fishing']);
  const { dispatch } = useFishing();
  const wording = useWording();
  const [isAsking, setIsAsking] = useState(false);
  const { id, species, variant, kg } = fish;
  const name = wording.fish(species);

  function release(): void {
    dispatch({ type: 'releaseFish', id });
    onClose();
  }

  return (
    <>
      <Sheet
        title={name}
        picture={<Picture drawing={fishPicture(species, variant)} size={64} />}
        onClose={onClose}
        footer={<Button onClick={() => setIsAsking(true)}>{t('release')}</Button>}
      >
        <Facts
          rows={[
            { label: t('weight'), value: wording.kg(kg) },
            { label: t('rarity'), value: t(`fishing:rarities.${rarityOf(species)}`) },
            {
              label: t('variant'),
              value: variant === 'plain' ? t('plain') : t(`fishing:variants.${variant}`),
            },
          ]}
        />
      </Sheet>
      {isAsking && (
        <Confirm
          title={t('release')}
          confirmLabel={t('release')}
          onConfirm={release}
          onClose={() => setIsAsking(false)}
        >
          {t('releaseWarning', { name })}
        </Confirm>
      )}
    </>
  );
}
