import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { resourceDrawings } from '@/art/realm';
import { RESOURCE_IDS, type ResourceId } from '@/core/resources';
import { Choice, Glyph, Note, Picture, Row, Stack, useFormat } from '@/ui';
import { CountPicker, ResourceAmounts } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { ActionButton } from '../ActionButton';
import { useTown } from '../context';
import styles from './Market.module.css';

const FIRST_OFFER = 50;

interface ResourceChoiceProps {
  readonly label: string;
  readonly value: ResourceId;
  readonly onChange: (resource: ResourceId) => void;
}

function ResourceChoice({ label, value, onChange }: ResourceChoiceProps): ReactNode {
  const { t } = useTranslation('realm');
  const format = useFormat();
  const town = useTown();
  const amounts = useLive(() => RESOURCE_IDS.map(town.amount));
  const options = RESOURCE_IDS.map((resource, index) => ({
    value: resource,
    label: format.compact(amounts[index] ?? 0),
    icon: (
      <Picture drawing={resourceDrawings[resource]} size={28} label={t(`resources.${resource}`)} />
    ),
  }));
  return (
    <div className={styles.goods}>
      <Choice label={label} options={options} value={value} onChange={onChange} />
    </div>
  );
}

export function Market(): ReactNode {
  const { t } = useTranslation('town');
  const town = useTown();
  const [[give, get], setPair] = useState<readonly [ResourceId, ResourceId]>(['wood', 'food']);
  const [wanted, setWanted] = useState(FIRST_OFFER);
  const { percent, least, most } = useLive(() => town.market(give, get));
  const chosen = Math.min(wanted, most);
  // With nothing to give, or no room, the button asks for the least, so that its refusal says which.
  const amount = most < least ? least : chosen;

  return (
    <div className={styles.market}>
      <Stack gap={2}>
        <ResourceChoice
          label={t('market.give')}
          value={give}
          onChange={(next) => setPair([next, next === get ? give : get])}
        />
        <ResourceChoice
          label={t('market.get')}
          value={get}
          onChange={(next) => setPair([next === give ? get : give, next])}
        />
      </Stack>
      <Stack gap={1}>
        <div className={styles.amount}>
          <CountPicker label={t('market.amount')} value={chosen} most={most} onChange={setWanted} />
        </div>
        <Row justify="center">
          <ResourceAmounts size={32} resources={{ [give]: amount }} />
          <Glyph name="arrow" label={t('market.for')} />
          <ResourceAmounts size={32} resources={{ [get]: town.market(give, get).gets(amount) }} />
        </Row>
        <ActionButton variant="primary" action={{ type: 'exchange', give, get, amount }}>
          {t('market.confirm')}
        </ActionButton>
        <Note>{t('market.rate', { percent })}</Note>
      </Stack>
    </div>
  );
}
