import { Slider as Primitive } from 'radix-ui';
import { type ReactNode, useId } from 'react';
import { forbidFling } from '../forbidFling';
import { useFormat } from '../format/useFormat';
import { Numeral } from '../layout/Text';
import { useSound } from '../services';
import { sounds } from '../sounds';
import styles from './Slider.module.css';

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  /** The value as it is shown and spoken, such as "40%". */
  readonly valueText?: string;
  readonly onChange: (value: number) => void;
}

export function Slider(props: SliderProps): ReactNode {
  const { label, value, min = 0, max = 100, step = 1, valueText, onChange } = props;
  const format = useFormat();
  const play = useSound();
  const labelId = useId();
  const text = valueText ?? format.number(value);
  const fixed = max <= min;
  return (
    <div>
      <div className={styles.caption}>
        <span id={labelId}>{label}</span>
        <Numeral aria-hidden>{text}</Numeral>
      </div>
      <Primitive.Root
        ref={forbidFling}
        className={styles.slider}
        value={[value]}
        min={min}
        max={fixed ? min + step : max}
        step={step}
        disabled={fixed}
        onValueChange={([next = value]) => onChange(next)}
        onValueCommit={() => play(sounds.press)}
      >
        <Primitive.Track className={styles.track}>
          <Primitive.Range className={styles.range} />
        </Primitive.Track>
        <Primitive.Thumb className={styles.thumb} aria-labelledby={labelId} aria-valuetext={text} />
      </Primitive.Root>
    </div>
  );
}
