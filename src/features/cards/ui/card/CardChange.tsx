import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Glyph } from '@/ui';
import { comparedWith } from '../../rules/queries/comparison';
import type { CardFace } from '../../rules/queries/faces';
import { Card } from './Card';
import styles from './CardChange.module.css';

interface CardChangeProps {
  readonly before: CardFace;
  readonly after?: CardFace | undefined;
}

export function CardChange({ before, after }: CardChangeProps): ReactNode {
  const { t } = useTranslation('ui');
  return (
    <div className={styles.change}>
      <Card face={before} />
      {after && <Glyph name="arrow" label={t('becomes')} />}
      {after && <Card face={comparedWith(before, after)} />}
    </div>
  );
}
