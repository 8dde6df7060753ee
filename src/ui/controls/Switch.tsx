import { Switch as Primitive } from 'radix-ui';
import { type ReactNode, useId } from 'react';
import { Glyph } from '../pictures/Icon';
import { useSound } from '../services';
import { sounds } from '../sounds';
import styles from './Switch.module.css';

interface SwitchProps {
  readonly label: string;
  readonly note?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Switch({ label, note, checked, onChange }: SwitchProps): ReactNode {
  const play = useSound();
  const id = useId();
  const flip = (next: boolean): void => {
    onChange(next);
    play(sounds.press);
  };
  return (
    <Primitive.Root
      className={styles.switch}
      checked={checked}
      onCheckedChange={flip}
      aria-labelledby={id}
      aria-describedby={note && `${id}note`}
    >
      <span className={styles.words}>
        <strong id={id}>{label}</strong>
        {note && (
          <span id={`${id}note`} className={styles.note}>
            {note}
          </span>
        )}
      </span>
      <span className={styles.track}>
        <Glyph name="check" />
        <Primitive.Thumb className={styles.thumb} />
      </span>
    </Primitive.Root>
  );
}
