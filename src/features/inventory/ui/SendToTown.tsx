import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Row } from '@/ui';
import { ResourceAmounts } from '@/ui/realm';
import { supplies, type SupplyId } from '../content/supplies';
import { useInventory } from './context';

interface SendToTownProps {
  readonly item: SupplyId;
  readonly count: number;
}

export function SendToTown({ item, count }: SendToTownProps): ReactNode {
  const { t } = useTranslation('inventory');
  const inventory = useInventory();
  const { resource, each } = supplies[item];
  const button = (sent: number, label: string): ReactNode => (
    <Button
      variant={sent === count ? 'primary' : 'secondary'}
      price={<ResourceAmounts resources={{ [resource]: sent * each }} />}
      onClick={() => inventory.dispatch({ type: 'sendToTown', item, count: sent })}
    >
      {label}
    </Button>
  );
  return (
    <Row wrap justify="center">
      {item === 'pizza' && count > 1 && button(1, t('send.one'))}
      {button(count, t(`send.${item}`))}
    </Row>
  );
}
