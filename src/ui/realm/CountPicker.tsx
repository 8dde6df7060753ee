import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RoundButton } from '../buttons/RoundButton';
import { Slider } from '../controls/Slider';
import { useFormat } from '../format/useFormat';
import { Glyph } from '../pictures/Icon';
import styles from './CountPicker.module.css';

interface CountPickerProps {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
}

/** A slider for the rough amount, between two buttons for the exact one. */
export function CountPicker({ label, value, most, onChange }: CountPickerProps): ReactNode {
  const { t } = useTranslation('realm');
  const format = useFormat();
  return (
    <div className={styles.picker}>
      <RoundButton
        label={t('picker.fewer', { label })}
        icon={<Glyph name="minus" />}
        refusal={value > 0 ? undefined : t('picker.atLeast')}
        onClick={() => onChange(value - 1)}
      />
      <Slider
        label={label}
        value={value}
        max={most}
        valueText={t('outOf', { part: format.number(value), whole: format.number(most) })}
        onChange={onChange}
      />
      <RoundButton
        label={t('picker.more', { label })}
        icon={<Glyph name="plus" />}
        refusal={value < most ? undefined : t('picker.atMost')}
        onClick={() => onChange(value + 1)}
      />
    </div>
  );
}
