import type { ReactNode } from 'react';
import { Icon } from '@/ui';
import type { Term } from '../../rules/wording/cardText';
import type { Lore } from '../../rules/wording/lines';
import type { Described } from '../../rules/wording/roadText';
import { TERM_ICONS } from '../icons/terms';
import styles from './Glossary.module.css';

export interface GlossaryEntry extends Described {
  readonly icon: string;
}

export const termEntry = (lore: Lore, term: Term, figure?: number): GlossaryEntry => ({
  icon: TERM_ICONS[term],
  name: `${lore(`terms.${term}.name`)} ${figure ?? ''}`.trim(),
  text: lore(`terms.${term}.about`),
});

export function Glossary({ entries }: { readonly entries: readonly GlossaryEntry[] }): ReactNode {
  return (
    <ul className={styles.glossary}>
      {entries.map(({ icon, name, text }, index) => (
        <li key={index}>
          <Icon shape={icon} />
          <p>
            <strong>{name}.</strong> {text}
          </p>
        </li>
      ))}
    </ul>
  );
}
