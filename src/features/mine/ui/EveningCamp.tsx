import type { ReactNode } from 'react';
import { cssVariables, Picture } from '@/ui';
import { CAMP_SKY, eveningCamp } from '../art/eveningCamp';
import styles from './BetweenSeasons.module.css';

/** Lies behind the season's summary, with its ground just above the plaque. */
export function EveningCamp(): ReactNode {
  const { width, height } = eveningCamp.bounds;
  return (
    <div className={styles.camp} style={cssVariables({ '--skies': height / CAMP_SKY })}>
      <Picture drawing={eveningCamp} size={width} />
    </div>
  );
}
