import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Facts, Note, Picture, useFormat } from '@/ui';
import { fishPicture } from '../../../art/fishPicture';
import { BOSS_CHANCE } from '../../../content/bosses';
import { isBoss, rarityOf } from '../../../rules/fish';
import type { DiaryEntry } from '../../../rules/queries/diary';
import { useWording } from '../../useWording';
import { Card, CardHead } from '../Card';
import styles from './Diary.module.css';
import { VariantCounts } from './Variants';

export function EntryCard({ entry }: { readonly entry: DiaryEntry }): ReactNode {
  const { t } = useTranslation(['shop', 'fishing']);
  const wording = useWording();
  const format = useFormat();
  const { id, count, bestKg, variants, hint } = entry;
  const isKnown = count > 0;
  const name = isKnown ? wording.fish(id) : t('diary.unknown');
  return (
    <Card label={name}>
      <CardHead
        picture={
          <div className={styles.portrait} data-known={isKnown}>
            <Picture drawing={fishPicture(id, isKnown ? 'plain' : 'silhouette')} size={104} />
          </div>
        }
        title={name}
        note={
          <span className={styles.rarity} data-rarity={rarityOf(id)}>
            {isBoss(id) ? t('diary.boss') : t(`fishing:rarities.${rarityOf(id)}`)}
          </span>
        }
      />
      {isKnown && (
        <>
          <Facts
            rows={[
              { label: t('diary.count'), value: format.number(count) },
              { label: t('diary.best'), value: wording.kg(bestKg) },
            ]}
          />
          <VariantCounts counts={variants} />
        </>
      )}
      <Note>
        {hint
          ? `${t(`diary.where.${hint.where}`)} ${t(`diary.when.${hint.when}`)}`
          : t('diary.bossHint', { bites: Math.round(1 / BOSS_CHANCE) })}
      </Note>
    </Card>
  );
}
