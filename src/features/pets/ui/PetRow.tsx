import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ListRow, Picture, Row, sounds } from '@/ui';
import { ItemAmount, useItemText } from '@/ui/items';
import { petDrawings } from '../art/pets';
import { type PetId, PETS_WITH_A_PERCENT_BONUS, TOP_LEVEL } from '../content/pets';
import { bonesToGrow, bonusAt } from '../rules/state';
import { ActionButton } from './ActionButton';
import styles from './Pets.module.css';

interface PetRowProps {
  readonly pet: PetId;
  readonly level: number;
}

export function PetRow({ pet, level }: PetRowProps): ReactNode {
  const { t } = useTranslation('pets');
  const { amount } = useItemText();
  const name = t(`names.${pet}`);
  const bones = bonesToGrow(level);
  const unit = PETS_WITH_A_PERCENT_BONUS.includes(pet) ? '%' : '';
  const standing = level === 0 ? t('unborn') : t('level', { level, top: TOP_LEVEL });
  return (
    <ListRow
      picture={
        <Picture
          key={level}
          drawing={petDrawings[pet]}
          size={64}
          className={clsx(level === 0 ? styles.unborn : styles.hop)}
        />
      }
      title={name}
      note={t(`bonuses.${pet}`, { amount: bonusAt(pet, Math.max(1, level)) })}
    >
      <Row wrap justify="space-between" gap={1}>
        <div className={styles.level}>
          {standing}
          {bones && ` · ${t('next', { amount: bonusAt(pet, level + 1) })}${unit}`}
        </div>
        {bones && (
          <ActionButton
            size="small"
            variant="gold"
            aria-label={`${t('feed')}: ${name}, ${amount('petBones', bones)}`}
            price={<ItemAmount item="petBones" count={bones} />}
            sound={sounds.reward}
            action={{ type: 'feed', pet }}
          >
            {t('feed')}
          </ActionButton>
        )}
      </Row>
    </ListRow>
  );
}
