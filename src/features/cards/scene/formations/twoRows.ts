import { type Field, type Formation, MARGIN, scaleToFit, standIn } from './stand';

const LARGEST_SCALE = 0.75;
const MOST_HEADROOM = 150;
const HERO_SHARE = 0.33;
/** The back row begins this far across the hero, over a shoulder. */
const BACK_ROW_START = 0.6;

/** For a tall playfield. Enemies alternate between the rows, and so still read from left to right. */
export function twoRows({ width, height, labels, hero, enemies }: Field): Formation {
  const labelled = labels.plaque + labels.telegraph + MARGIN;
  const headroom = Math.min(MOST_HEADROOM, (height - MARGIN) / 2 - labelled);
  const front = height - MARGIN - labels.plaque;
  const back = front - headroom - labelled;
  const heroRoom = { width: width * HERO_SHARE, height: headroom + labels.telegraph };
  const heroScale = Math.min(LARGEST_SCALE, scaleToFit(hero, heroRoom));
  const left = heroRoom.width * BACK_ROW_START + MARGIN * 2;
  const step = (width - MARGIN - left) / (enemies.length + 1);
  const room = { width: step * 2, height: headroom };
  return {
    hero: standIn(
      { x: MARGIN + heroRoom.width / 2, ground: front, width: heroRoom.width, scale: heroScale },
      hero,
      labels,
    ),
    enemies: enemies.map((id, index) => {
      const [x, ground] = [left + step * (index + 1), index % 2 === 0 ? back : front];
      const scale = Math.min(LARGEST_SCALE, heroScale * 1.3, scaleToFit(id, room));
      return standIn({ x, ground, width: room.width, scale }, id, labels);
    }),
    horizon: back - headroom * 0.3,
  };
}
