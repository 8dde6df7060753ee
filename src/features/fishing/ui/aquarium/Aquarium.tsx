import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Counter, Glyph, Hud, Picture, Plaque, RoundButton, Row, Title, useKeyDown } from '@/ui';
import { fishPicture } from '../../art/fishPicture';
import { keptFish, nextSlotPrice } from '../../rules/aquarium';
import { useFishingState } from '../context';
import { ActionButton } from '../ActionButton';
import { Coins, Purse } from '../Coins';
import styles from './Aquarium.module.css';
import { FishSheet } from './FishSheet';
import { Tank } from './Tank';

export function Aquarium({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useTranslation('aquarium');
  const aquarium = useFishingState((state) => state.aquarium);
  const [chosenId, setChosenId] = useState<number>();
  const fish = keptFish({ aquarium });
  const chosen = fish.find(({ id }) => id === chosenId);
  const slotPrice = nextSlotPrice({ aquarium });

  // The menu that held the focus has gone with the water.
  const head = useRef<HTMLElement>(null);
  useEffect(() => head.current?.focus({ preventScroll: true }), []);

  useKeyDown(({ key, defaultPrevented }) => {
    if (key === 'Escape' && !defaultPrevented && chosenId === undefined) onClose();
  });

  return (
    <>
      <Tank fish={fish} chosen={chosen?.id} onChoose={setChosenId} />
      <Hud
        topStart={
          <header ref={head} tabIndex={-1} className={styles.head}>
            <RoundButton label={t('back')} icon={<Glyph name="back" />} onClick={onClose} />
            <Plaque padding="tight" className={styles.title}>
              <Title level={1} size="small">
                {t('title')}
              </Title>
            </Plaque>
          </header>
        }
        topEnd={<Purse />}
        centre={
          fish.length === 0 && (
            <Plaque as="p" className={styles.empty}>
              {t('empty')}
            </Plaque>
          )
        }
        bottom={
          <Row justify="center" align="start" className={styles.slots}>
            <Counter
              label={t('slots')}
              picture={<Picture drawing={fishPicture('goldfish', 'plain')} size={36} />}
              value={fish.length}
              max={aquarium.slots}
            />
            {slotPrice !== undefined && (
              <ActionButton
                size="small"
                variant="gold"
                action={{ type: 'buySlot' }}
                price={<Coins amount={slotPrice} />}
              >
                {t('buySlot')}
              </ActionButton>
            )}
          </Row>
        }
      />
      {chosen && <FishSheet key={chosen.id} fish={chosen} onClose={() => setChosenId(undefined)} />}
    </>
  );
}
