import type { ReactNode } from 'react';
import { Icon } from '@/ui';
import { isEnchantmentId } from '../../content/enchantments';
import type { CardCopy } from '../../rules/copies';
import { cardIcon } from '../icons/cards';
import { ENCHANTMENT_ICONS } from '../icons/enchantments';
import styles from './CardPicture.module.css';

const ARCH = 'M0 100V46C0 16 37 20 50 1C63 20 100 16 100 46V100';

export function CardPicture({ copy }: { readonly copy: CardCopy }): ReactNode {
  return (
    <span className={styles.window}>
      <svg className={styles.arch} viewBox="0 0 100 100" preserveAspectRatio="none">
        <path d={`${ARCH}V0H0Z`} />
        <path d={ARCH} className={styles.archLine} />
      </svg>
      <svg className={styles.emblem} viewBox="0 0 512 512">
        <path d={cardIcon(copy.template)} />
      </svg>
      {isEnchantmentId(copy.enchantment) && (
        <span className={styles.enchantment}>
          <Icon shape={ENCHANTMENT_ICONS[copy.enchantment]} />
        </span>
      )}
    </span>
  );
}
