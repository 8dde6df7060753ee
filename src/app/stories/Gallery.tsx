import type { StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import type { Sheet } from '@/art/kit';
import { focusableWhileOverflowing, Picture } from '@/ui';
import styles from './Gallery.module.css';

interface GalleryProps {
  readonly sheet: Sheet;
  readonly scale?: number;
  readonly background?: string;
}

/** Every drawing of a sheet at its own size, over its name. */
export function Gallery({ sheet, scale = 1, background }: GalleryProps): ReactNode {
  return (
    <div className={styles.gallery} ref={focusableWhileOverflowing} style={{ background }}>
      {Object.entries(sheet).map(([name, drawing]) => (
        <figure key={name}>
          <Picture
            drawing={drawing}
            label={name}
            size={scale * Math.max(drawing.bounds.width, drawing.bounds.height)}
          />
          <figcaption aria-hidden>{name}</figcaption>
        </figure>
      ))}
    </div>
  );
}

export const galleryOf = (sheet: Sheet): StoryObj => ({ render: () => <Gallery sheet={sheet} /> });
