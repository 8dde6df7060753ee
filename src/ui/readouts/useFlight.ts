import { useCallback } from 'react';
import type { Drawing } from '@/art/kit';
import type { Point } from '@/core/geometry';
import { useNudge } from '../motion';
import { pictureUrl, scaleToFit } from '../pictures/pictureUrl';
import { useReducedMotion, useSound } from '../services';
import { sounds } from '../sounds';
import styles from './useFlight.module.css';

const SIZE = 32;
const MOST_FLYERS = 8;
const FLIGHT_MS = 750;
const STAGGER_MS = 45;
const SCATTER = 38;
/** Turning by this angle spreads any number of flyers evenly. */
const GOLDEN_ANGLE = 2.4;

interface Flight {
  /** A point of the window, or an element. */
  readonly from: Point | Element;
  /** A counter's `flightTarget`, or the `data-flight-target` of any element. */
  readonly to: string;
  readonly picture: Drawing;
  readonly count?: number;
}

function centreOf(place: Point | Element): Point {
  if (!(place instanceof Element)) return place;
  const { x, y, width, height } = place.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function course(start: Point, end: Point, index: number): Keyframe[] {
  const at = ({ x, y }: Point, scale: number): string =>
    `translate(${x}px, ${y}px) scale(${scale})`;
  const angle = index * GOLDEN_ANGLE - Math.PI / 2;
  const scattered = {
    x: start.x + Math.cos(angle) * SCATTER,
    y: start.y + Math.sin(angle) * SCATTER,
  };
  return [
    { transform: at(start, 0), easing: 'ease-out' },
    { transform: at(scattered, 1.2), offset: 0.3, easing: 'cubic-bezier(0.6, 0, 0.9, 0.6)' },
    { transform: at(end, 0.7) },
  ];
}

/** Sends a reward flying to its counter. It is only a show: the amount has already changed. */
export function useFlight(): (flight: Flight) => void {
  const still = useReducedMotion();
  const play = useSound();
  const nudge = useNudge();
  return useCallback(
    ({ from, to, picture, count = 1 }) => {
      // The last in the document is the one in the topmost popup.
      const target = [...document.querySelectorAll(`[data-flight-target="${to}"]`)].at(-1);
      if (still || !target) return;
      const [start, end] = [centreOf(from), centreOf(target)];
      for (let index = 0; index < Math.min(count, MOST_FLYERS); index++) {
        const flyer = Object.assign(document.createElement('img'), {
          src: pictureUrl(picture, scaleToFit(picture, SIZE)),
          alt: '',
          className: styles.flyer,
        });
        document.body.append(flyer);
        const timing = { duration: FLIGHT_MS, delay: index * STAGGER_MS, fill: 'both' } as const;
        flyer.animate(course(start, end, index), timing).addEventListener('finish', () => {
          flyer.remove();
          nudge(target, 'bump');
          if (index === 0) play(sounds.coin);
        });
      }
    },
    [still, play, nudge],
  );
}
