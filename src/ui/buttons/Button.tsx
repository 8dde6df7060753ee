import { clsx } from 'clsx';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { plaqueLook } from '../layout/plaqueLook';
import styles from './Button.module.css';
import { type Pressable, usePress } from './usePress';

const tones = { primary: 'red', secondary: 'cream', gold: 'gold' } as const;

interface ButtonProps
  extends Pressable, Omit<ComponentProps<'button'>, 'onClick' | 'disabled' | 'style'> {
  readonly variant?: keyof typeof tones;
  readonly size?: 'small' | 'medium' | 'large';
  readonly icon?: ReactNode;
  /** What it costs, after the label: a small picture and a number. */
  readonly price?: ReactNode;
  /** Fills the width of its container. */
  readonly wide?: boolean;
}

export function Button(props: ButtonProps): ReactNode {
  const {
    variant = 'secondary',
    size = 'medium',
    icon,
    price,
    wide,
    className,
    children,
    onClick,
    refusal,
    sound,
    ...rest
  } = props;
  const press = usePress({ onClick, refusal, sound });
  const reasonId = useId();
  return (
    <span className={clsx(styles.holder, wide && styles.wide, className)}>
      <button
        type="button"
        aria-disabled={refusal ? true : undefined}
        aria-describedby={refusal ? reasonId : undefined}
        {...rest}
        {...plaqueLook(
          refusal ? 'sand' : tones[variant],
          styles.button,
          styles[size],
          variant === 'primary' && styles.primary,
        )}
        onClick={press}
      >
        {icon}
        {children !== undefined && <span className={styles.label}>{children}</span>}{' '}
        {price !== undefined && <span className={styles.price}>{price}</span>}
      </button>
      {refusal && (
        <span id={reasonId} className={styles.reason}>
          {refusal}
        </span>
      )}
    </span>
  );
}
