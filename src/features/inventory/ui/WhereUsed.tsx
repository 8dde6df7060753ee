import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ItemId } from '@/core/items';
import { Button, Row } from '@/ui';
import { type Place, usedIn } from '../content/uses';

interface WhereUsedProps {
  readonly item: ItemId;
  readonly onGo: (place: Place) => void;
}

export function WhereUsed({ item, onGo }: WhereUsedProps): ReactNode {
  const { t } = useTranslation('inventory');
  return (
    <Row wrap justify="center">
      {usedIn[item].map((place, index) => (
        <Button
          key={place}
          variant={index === 0 ? 'primary' : 'secondary'}
          onClick={() => onGo(place)}
        >
          {t(`goTo.${place}`)}
        </Button>
      ))}
    </Row>
  );
}
