import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { RESOURCE_IDS } from '@/core/resources';
import { Button, Confirm, Facts, Meter, Note, Stack } from '@/ui';
import { ResourceAmounts, TroopAmounts } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { ActionButton } from '../ActionButton';
import { useWorld } from '../context';
import { useWording } from '../useWording';

interface NeighbourProps {
  readonly neighbour: string;
}

export function ReleaseButton({ neighbour }: NeighbourProps): ReactNode {
  const { t } = useTranslation('world');
  const name = useWording().neighbour(neighbour);
  const world = useWorld();
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setIsAsking(true)}>
        {t('circle.release')}
      </Button>
      {isAsking && (
        <Confirm
          title={name}
          confirmLabel={t('circle.release')}
          onConfirm={() => world.dispatch({ type: 'releaseAlly', neighbour })}
          onClose={() => setIsAsking(false)}
        >
          {t('circle.releaseNote')}
        </Confirm>
      )}
    </>
  );
}

export function GiftButton({ neighbour }: NeighbourProps): ReactNode {
  const { t } = useTranslation('world');
  const world = useWorld();
  const price = useLive(() => world.friendship(neighbour)?.giftPrice ?? {});
  return (
    <ActionButton
      variant="gold"
      size="small"
      price={<ResourceAmounts resources={price} size={22} />}
      action={{ type: 'sendGift', neighbour }}
    >
      {t('gifts.send')}
    </ActionButton>
  );
}

/** How near a neighbour is to joining the Circle, and what he would bring to it. */
export function Friendship({ neighbour }: NeighbourProps): ReactNode {
  const { t } = useTranslation(['world', 'realm']);
  const world = useWorld();
  const friendship = useLive(() => world.friendship(neighbour));
  if (!friendship) return null;
  const { isAlly, gifts, giftsToJoin, help } = friendship;
  const deposits = RESOURCE_IDS.map((resource) => ({
    label: t(`realm:resources.${resource}`),
    value: t(`deposits.${friendship.neighbour.deposits[resource]}`),
  }));

  return (
    <Stack gap={2}>
      {!isAlly && (
        <>
          <Meter
            captioned
            label={t('gifts.given')}
            value={gifts}
            max={giftsToJoin}
            valueText={t('realm:outOf', { part: gifts, whole: giftsToJoin })}
          />
          <Note>{t('gifts.about')}</Note>
        </>
      )}
      <Facts rows={[{ label: t('circle.help'), value: <TroopAmounts troops={help} /> }]} />
      <strong>{t('deposits.title')}</strong>
      <Facts rows={deposits} />
      {isAlly && <ReleaseButton neighbour={neighbour} />}
    </Stack>
  );
}
