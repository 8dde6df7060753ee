import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { range } from '@/core/collections';
import { Icon } from '@/ui';
import { RARITIES } from '../../content/cards/define';
import type { CardFace } from '../../rules/queries/faces';
import { MARKS } from '../icons/marks';
import styles from './CardBadges.module.css';

function changeOf(seconds: number, earlier = seconds): string | undefined {
  if (seconds === earlier) return undefined;
  return seconds < earlier ? styles.sooner : styles.later;
}

/** What is pinned to the frame: cast, delay and rarity. */
export function CardBadges({ face }: { readonly face: CardFace }): ReactNode {
  const { rules, before } = face;
  return (
    <>
      <span
        className={clsx(styles.cast, changeOf(rules.cast, before?.rules.cast))}
        data-part="cast"
      >
        {rules.cast}
      </span>
      <span
        className={clsx(
          styles.delay,
          rules.delay !== rules.cast && styles.apart,
          changeOf(rules.delay, before?.rules.delay),
        )}
        data-part="delay"
      >
        <Icon shape={MARKS.delay} />
        {rules.delay}
      </span>
      <span className={clsx(styles.gems, styles[rules.rarity])} data-gems>
        {range(RARITIES.indexOf(rules.rarity) + 1).map((gem) => (
          <span key={gem} />
        ))}
      </span>
    </>
  );
}
