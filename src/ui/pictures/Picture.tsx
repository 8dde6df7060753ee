import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Drawing } from '@/art/kit';
import styles from './Picture.module.css';
import { pictureUrl, scaleToFit } from './pictureUrl';

const PIXELS_PER_REM = 16;

interface PictureProps {
  /** Keep it the same object between renders, or it is drawn anew each time. */
  readonly drawing: Drawing;
  /** The longer side in pixels. It grows with the text on a large screen. */
  readonly size?: number;
  /** Leave out where the text beside the picture already names it. */
  readonly label?: string;
  readonly className?: string;
}

export function Picture({ drawing, size = 48, label = '', className }: PictureProps): ReactNode {
  const scale = scaleToFit(drawing, size);
  const { width, height } = drawing.bounds;
  const style = {
    '--width': `${(width * scale) / PIXELS_PER_REM}rem`,
    aspectRatio: width / height,
  };
  return (
    <img
      className={clsx(styles.picture, className)}
      style={style}
      src={pictureUrl(drawing, scale)}
      alt={label}
      draggable={false}
    />
  );
}
