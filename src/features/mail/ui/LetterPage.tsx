import { type ReactNode, useEffect } from 'react';
import type { Letter } from '../rules/state';
import { useMail } from './context';
import styles from './LetterPage.module.css';
import { Parcel } from './Parcel';
import { useWording } from './useWording';

/** A letter unfolded, which counts as read. */
export function LetterPage({ letter }: { readonly letter: Letter }): ReactNode {
  const { id, read } = letter;
  const { dispatch } = useMail();
  const { paragraphs, sender } = useWording(letter);

  useEffect(() => {
    if (!read) dispatch({ type: 'read', id });
  }, [dispatch, id, read]);

  return (
    <div className={styles.page}>
      {paragraphs.map((paragraph) => (
        <p key={paragraph} className={styles.paragraph}>
          {paragraph}
        </p>
      ))}
      <p className={styles.sender}>{sender}</p>
      <Parcel letter={letter} />
    </div>
  );
}
