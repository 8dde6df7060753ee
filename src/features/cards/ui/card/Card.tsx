import clsx from 'clsx';
import type { ReactNode } from 'react';
import { range } from '@/core/collections';
import { cssVariables, Icon, VisuallyHidden } from '@/ui';
import { RARITIES } from '../../content/cards/define';
import { isEnchantmentId } from '../../content/enchantments';
import type { CardFace } from '../../rules/queries/faces';
import { cardText } from '../../rules/wording/cardText';
import { cardIcon } from '../icons/cards';
import { ENCHANTMENT_ICONS } from '../icons/enchantments';
import { MARKS } from '../icons/marks';
import { useWords } from '../useWords';
import styles from './Card.module.css';
import { CardSigns } from './CardSigns';
import { CardWords } from './CardWords';
import { familyOf } from './family';

const ARCH = 'M0 100V46C0 16 37 20 50 1C63 20 100 16 100 46V100';

interface CardProps {
  readonly face: CardFace;
  readonly className?: string;
}

/** A card as it looks everywhere. It takes its parent's width, and no input. */
export function Card({ face, className }: CardProps): ReactNode {
  const { lore } = useWords();
  const { copy, rules } = face;
  const text = cardText(lore, face);
  const kind = `${lore(`types.${rules.type}`)}, ${lore(`rarities.${rules.rarity}`)}`;
  const label = [text.name, text.enchantment, text.text].filter(Boolean).join('. ');

  return (
    <span className={clsx(styles.card, className)}>
      <VisuallyHidden>{`${label} ${kind}`}</VisuallyHidden>
      <span className={clsx(styles.frame, styles[familyOf(rules)])} aria-hidden>
        <span className={styles.sheet}>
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
          <span className={clsx(styles.ribbon, copy.upgraded && styles.upgraded)}>
            <span className={styles.name} style={cssVariables({ '--letters': text.name.length })}>
              {text.name}
            </span>
          </span>
          <CardWords face={face} text={text} />
          <CardSigns face={face} text={text} />
        </span>
        <span className={styles.cast}>{rules.cast}</span>
        <span className={clsx(styles.delay, rules.delay !== rules.cast && styles.apart)}>
          <Icon shape={MARKS.delay} />
          {rules.delay}
        </span>
        <span className={clsx(styles.gems, styles[rules.rarity])}>
          {range(RARITIES.indexOf(rules.rarity) + 1).map((gem) => (
            <span key={gem} />
          ))}
        </span>
      </span>
    </span>
  );
}
