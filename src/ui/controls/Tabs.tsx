import { Tabs as Primitive } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { Badge } from '../buttons/Badge';
import { useSound } from '../services';
import { sounds } from '../sounds';
import styles from './Tabs.module.css';

interface Tab<Id> {
  readonly id: Id;
  readonly label: string;
  readonly icon?: ReactNode;
  readonly badge?: ReactNode;
  readonly content: ReactNode;
}

interface TabsProps<Id> {
  readonly label: string;
  readonly tabs: readonly Tab<Id>[];
  /** Leave out, and the tabs keep their own choice, starting from the first. */
  readonly value?: Id;
  readonly onChange?: (id: Id) => void;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  value,
  onChange,
}: TabsProps<Id>): ReactNode {
  const play = useSound();
  const root = useRef<HTMLDivElement>(null);
  const choose = (id: string): void => {
    const chosen = tabs.find((tab) => tab.id === id);
    play(sounds.press);
    // All tabs share the popup's scrolling, and a new one would open halfway down.
    root.current?.closest('[data-popup-body]')?.scrollTo({ top: 0 });
    if (chosen) onChange?.(chosen.id);
  };
  return (
    <Primitive.Root ref={root} value={value} defaultValue={tabs[0]?.id} onValueChange={choose}>
      <Primitive.List className={styles.list} aria-label={label}>
        {tabs.map((tab) => (
          <Primitive.Trigger key={tab.id} value={tab.id} className={styles.tab}>
            {tab.icon}
            {tab.label} <Badge className={styles.badge}>{tab.badge}</Badge>
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      {tabs.map(({ id, content }) => (
        <Primitive.Content key={id} value={id} className={styles.panel}>
          {content}
        </Primitive.Content>
      ))}
    </Primitive.Root>
  );
}
