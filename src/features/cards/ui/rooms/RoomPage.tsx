import { clsx } from 'clsx';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { Drawing } from '@/art/kit';
import { Picture, Plaque, takeLostFocus, Title } from '@/ui';
import styles from './RoomPage.module.css';

interface RoomPageProps {
  readonly title: string;
  readonly picture: Drawing;
  readonly story?: string | undefined;
  /** Keeps the picture small, where cards are laid out below. */
  readonly brief?: boolean;
  readonly children?: ReactNode;
}

/** A page of the book: a picture, a heading, a few words and what can be done. */
export function RoomPage({ title, picture, story, brief, children }: RoomPageProps): ReactNode {
  const [first] = useState(picture);
  const heading = useRef<HTMLHeadingElement>(null);
  // Any choice may remove the button that made it.
  useEffect(() => takeLostFocus(heading.current));
  return (
    <Plaque as="section" className={clsx(styles.page, brief && styles.brief)}>
      <Picture
        drawing={picture}
        size={480}
        className={clsx(styles.picture, picture !== first && styles.changed)}
      />
      <div className={styles.words}>
        <Title ref={heading} tabIndex={-1} level={1}>
          {title}
        </Title>
        {story && <p aria-live="polite">{story}</p>}
        {children}
      </div>
    </Plaque>
  );
}

interface OptionProps {
  readonly note: ReactNode;
  /** A second, small button beside the first. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

/** A button with what comes of it, which a screen reader says on the way to the button. */
export function Option({ note, aside, children }: OptionProps): ReactNode {
  const noteId = useId();
  return (
    <fieldset
      aria-labelledby={noteId}
      className={clsx(styles.option, Boolean(aside) && styles.explained)}
    >
      {children}
      {aside}
      <p id={noteId}>{note}</p>
    </fieldset>
  );
}
