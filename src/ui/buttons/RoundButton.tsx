import { clsx } from 'clsx';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { useToast } from '../feedback/Toasts';
import { plaqueLook } from '../layout/plaqueLook';
import { Badge } from './Badge';
import styles from './RoundButton.module.css';
import { Tip } from './Tip';
import { type Pressable, usePress } from './usePress';

interface RoundButtonProps
  extends Pressable, Omit<ComponentProps<'button'>, 'onClick' | 'disabled' | 'children'> {
  /** Its accessible name and, unless the caption says the same, its tooltip. */
  readonly label: string;
  readonly icon: ReactNode;
  /** A word or a count on a tag below. */
  readonly caption?: ReactNode;
  readonly captionTone?: 'gold' | 'cream';
  readonly badge?: ReactNode;
  readonly tone?: 'cream' | 'red' | 'gold';
  readonly size?: 'medium' | 'large';
  /** For a tool that stays chosen. */
  readonly pressed?: boolean;
}

export function RoundButton(props: RoundButtonProps): ReactNode {
  const {
    label,
    icon,
    caption,
    captionTone = 'gold',
    badge,
    tone = 'cream',
    size = 'medium',
    pressed,
    className,
    onClick,
    refusal,
    sound,
    ...rest
  } = props;
  const press = usePress({ onClick, refusal, sound });
  const toast = useToast();
  const id = useId();
  const describedBy = clsx(
    Boolean(caption) && `${id}caption`,
    Boolean(badge) && `${id}badge`,
    refusal && `${id}refusal`,
  );
  return (
    <Tip text={refusal ?? (caption === label ? undefined : label)}>
      <button
        type="button"
        aria-label={label}
        aria-pressed={pressed}
        aria-disabled={refusal ? true : undefined}
        aria-describedby={describedBy || undefined}
        {...rest}
        className={clsx(styles.button, styles[size], className)}
        onClick={(event) => {
          press(event);
          // A roundel has no room to show its reason.
          if (refusal) toast(refusal);
        }}
      >
        <span className={clsx(styles.roundel, styles[tone])}>{icon}</span>
        {caption !== undefined && (
          <span id={`${id}caption`} {...plaqueLook(captionTone, styles.caption)}>
            {caption}
          </span>
        )}
        <span id={`${id}badge`} className={styles.badge}>
          <Badge>{badge}</Badge>
        </span>
        {refusal && (
          <span id={`${id}refusal`} hidden>
            {refusal}
          </span>
        )}
      </button>
    </Tip>
  );
}
