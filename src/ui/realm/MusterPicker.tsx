import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { headcount, type Muster, musterFrom, TROOP_IDS, type Troops } from '@/core/troops';
import { Switch } from '../controls/Switch';
import { Row, Stack } from '../layout/Stack';
import { TroopAmounts } from './Amounts';
import { CountPicker } from './CountPicker';

interface MusterPickerProps {
  readonly label: string;
  /** Who can be chosen. */
  readonly pool: Troops;
  /** Where the count stops, if there is no room for the whole pool. */
  readonly room?: number;
  readonly value: Muster;
  readonly onChange: (value: Muster) => void;
}

/** Chooses soldiers by count, taken in proportion, or by type where there is more than one. */
export function MusterPicker({
  label,
  pool,
  room = Infinity,
  value,
  onChange,
}: MusterPickerProps): ReactNode {
  const { t } = useTranslation('realm');
  const chosen = musterFrom(pool, value);
  const types = TROOP_IDS.filter((troop) => pool[troop] > 0 || chosen[troop] > 0);
  const isByType = typeof value !== 'number';
  const sliders = useRef<HTMLFieldSetElement>(null);

  function switchTo(byType: boolean): void {
    flushSync(() => onChange(byType ? chosen : Math.min(room, headcount(chosen))));
    sliders.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <Stack gap={1}>
      {isByType ? (
        <fieldset ref={sliders} aria-label={label}>
          <Stack gap={1}>
            {types.map((troop) => (
              <CountPicker
                key={troop}
                label={t(`troops.${troop}`)}
                value={chosen[troop]}
                most={Math.min(room, pool[troop])}
                onChange={(count) => onChange({ ...chosen, [troop]: count })}
              />
            ))}
          </Stack>
        </fieldset>
      ) : (
        <CountPicker
          label={label}
          value={value}
          most={Math.min(room, headcount(pool))}
          onChange={onChange}
        />
      )}
      {!isByType && types.length > 1 && (
        <Row justify="center">
          <TroopAmounts troops={chosen} types={types} />
        </Row>
      )}
      {(isByType || types.length > 1) && (
        <Switch label={t('picker.byType')} checked={isByType} onChange={switchTo} />
      )}
    </Stack>
  );
}
