import { type ChangeEvent, type InputHTMLAttributes, type ReactNode, useId } from 'react';
import styles from './TextField.module.css';

interface TextFieldProps extends Omit<
  InputHTMLAttributes<HTMLElement>,
  'onChange' | 'value' | 'className'
> {
  readonly label: string;
  readonly value: string;
  readonly onChange?: (value: string) => void;
  /** What is wrong with the text, and how to mend it. */
  readonly error?: string;
  /** More than one makes it a text area. */
  readonly rows?: number;
}

export function TextField({
  label,
  onChange,
  error,
  rows = 1,
  ...rest
}: TextFieldProps): ReactNode {
  const id = useId();
  const field = {
    id,
    autoComplete: 'off',
    spellCheck: false,
    ...rest,
    className: styles.input,
    'aria-invalid': Boolean(error),
    'aria-describedby': error && `${id}error`,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange?.(event.target.value),
  };
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {rows > 1 ? <textarea rows={rows} {...field} /> : <input {...field} />}
      {error && (
        <p id={`${id}error`} role="alert" className={styles.error}>
          {error}
        </p>
      )}
    </div>
  );
}
