import { RadioGroup } from 'radix-ui';
import { type ReactNode, useId } from 'react';
import { plaqueLook } from '../layout/plaqueLook';
import { useSound } from '../services';
import { sounds } from '../sounds';
import styles from './Choice.module.css';

interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: ReactNode;
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One of a few, all in sight. */
export function Choice<Value extends string | number>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const play = useSound();
  const labelId = useId();
  const choose = (key: string): void => {
    const chosen = options.find((option) => String(option.value) === key);
    play(sounds.press);
    if (chosen) onChange(chosen.value);
  };
  return (
    <div>
      <strong id={labelId}>{label}</strong>
      <RadioGroup.Root
        className={styles.options}
        aria-labelledby={labelId}
        value={String(value)}
        onValueChange={choose}
      >
        {options.map((option) => (
          <RadioGroup.Item
            key={option.value}
            value={String(option.value)}
            {...plaqueLook(option.value === value ? 'fir' : 'paper', styles.option)}
          >
            {option.icon}
            {option.label}
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
    </div>
  );
}
