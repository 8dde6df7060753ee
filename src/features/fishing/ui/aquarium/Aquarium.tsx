import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  Counter,
  Glyph,
  Hud,
  Picture,
  Plaque,
  RoundButton,
  Row,
  takeLostFocus,
  Title,
  useKeyDown,
} from '@/ui';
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
  // A released fish takes its button away, and so does the last slot.
  useEffect(() => takeLostFocus(head.current), [aquarium]);

  useKeyDown(({ key, defaultPrevented }) => {
    if (key === 'Escape' && !defaultPrevented && chosenId === undefined) onClose();
  });

  return (
    <>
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
            <div aria-live="polite" aria-atomic>
              <Counter
                label={t('slots')}
                picture={<Picture drawing={fishPicture('goldfish', 'plain')} size={36} />}
                value={fish.length}
                max={aquarium.slots}
              />
            </div>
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
      <Tank fish={fish} chosen={chosen?.id} onChoose={setChosenId} />
      {chosen && <FishSheet key={chosen.id} fish={chosen} onClose={() => setChosenId(undefined)} />}
    </>
  );
}
