import { clsx } from 'clsx';
import { Accordion } from 'radix-ui';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Picture, useGameDate } from '@/ui';
import { ItemPicture, itemsIn, useBundleFlight } from '@/ui/items';
import { useLiveEvents } from '@/ui/services';
import { openedLetter, sealedLetter } from '../art/letter';
import { isClaimable, type Letter, needsAttention } from '../rules/state';
import { useMail } from './context';
import styles from './Envelope.module.css';
import { LetterPage } from './LetterPage';
import { useWording } from './useWording';

const MOST_PEEKING_OUT = 2;

interface EnvelopeProps {
  readonly letter: Letter;
  readonly isUnfolded: boolean;
}

export function Envelope({ letter, isUnfolded }: EnvelopeProps): ReactNode {
  const { t } = useTranslation('mail');
  const dateOf = useGameDate();
  const { subject } = useWording(letter);
  const fly = useBundleFlight();
  const root = useRef<HTMLDivElement>(null);

  useLiveEvents(useMail().events, ({ id, items }) => {
    if (id === letter.id && root.current) fly(items, root.current);
  });

  useEffect(() => {
    if (!isUnfolded) return;
    // The accordion folds one page and unfolds the other a render later.
    const frame = requestAnimationFrame(() => root.current?.scrollIntoView({ block: 'nearest' }));
    return () => cancelAnimationFrame(frame);
  }, [isUnfolded]);

  const peeking = isClaimable(letter) ? itemsIn(letter.items).slice(0, MOST_PEEKING_OUT) : [];
  return (
    <Accordion.Item
      ref={root}
      value={String(letter.id)}
      className={clsx(styles.envelope, needsAttention(letter) && styles.waiting)}
    >
      <Accordion.Header>
        <Accordion.Trigger className={styles.address}>
          <Picture
            drawing={letter.read ? openedLetter : sealedLetter}
            size={44}
            label={letter.read ? '' : t('unread')}
          />
          <span className={styles.words}>
            <b>{subject}</b> <span className={styles.date}>{dateOf(letter.sentAt)}</span>
          </span>
          <span className={styles.peeking}>
            {peeking.map(({ item }) => (
              <ItemPicture key={item} item={item} size={28} named />
            ))}
          </span>
        </Accordion.Trigger>
      </Accordion.Header>
      <Accordion.Content>
        <LetterPage letter={letter} />
      </Accordion.Content>
    </Accordion.Item>
  );
}
