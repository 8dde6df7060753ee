import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Plaque } from '@/ui';
import { useWording } from '../useWording';
import styles from './Attack.module.css';

/** From the best down: the first whose least chance is reached. */
const VERDICTS = [
  { words: 'sureWin', least: 1, tone: 'fir' },
  { words: 'likelyWin', least: 0.75, tone: 'fir' },
  { words: 'even', least: 0.4, tone: 'gold' },
  { words: 'likelyLoss', least: Number.MIN_VALUE, tone: 'red' },
] as const;

const HOPELESS = { words: 'sureLoss', tone: 'red' } as const;

/** The player's chance to win, in words and in figures. */
export function Verdict({ chance }: { readonly chance: number }): ReactNode {
  const { t } = useTranslation('world');
  const wording = useWording();
  const { words, tone } = VERDICTS.find(({ least }) => chance >= least) ?? HOPELESS;
  return (
    <Plaque tone={tone} padding="tight" className={styles.verdict}>
      <output>{t(`verdicts.${words}`, { chance: wording.chance(chance) })}</output>
    </Plaque>
  );
}
