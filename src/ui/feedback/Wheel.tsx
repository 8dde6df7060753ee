import type { ReactNode } from 'react';
import { sunWheel } from '@/art/ornament/wheel';
import { Picture } from '../pictures/Picture';
import styles from './Wheel.module.css';

/** The sign that something is on its way. */
export function Wheel(): ReactNode {
  return <Picture drawing={sunWheel} size={64} className={styles.wheel} />;
}
