import type { ReactNode } from 'react';
import styles from './Hud.module.css';

const slots = [
  'topStart',
  'top',
  'topEnd',
  'start',
  'centre',
  'end',
  'bottomStart',
  'bottom',
  'bottomEnd',
] as const;

type HudProps = Partial<Record<(typeof slots)[number], ReactNode>>;

/** Controls over a scene, in three rows of three. Pointers pass between them to the scene. */
export function Hud(props: HudProps): ReactNode {
  const row = (first: number): ReactNode =>
    slots.slice(first, first + 3).map((slot) => (
      <div key={slot} className={styles[slot]} data-slot={slot}>
        {props[slot]}
      </div>
    ));
  return (
    <div className={styles.hud}>
      <div className={styles.head}>{row(0)}</div>
      <div className={styles.middle}>{row(3)}</div>
      <div className={styles.foot}>{row(6)}</div>
    </div>
  );
}
