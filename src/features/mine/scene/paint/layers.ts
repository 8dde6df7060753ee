import type { Motion } from '@/stage/scene';
import { paintEarth, paintFrame } from './backdrop';
import { paintDrops } from './drops';
import { paintClearings, paintFlourishes } from './effects';
import { paintLandmarks, paintLinks } from './landmarks';
import { paintMarks, paintPlans } from './marks';
import { paintObjects } from './objects';
import type { CommonPen, LookPen, Shot } from './shot';
import { paintFurniture, paintTunnels } from './tunnels';
import { paintWorkers } from './workers';

/** The arena's own look. It is repainted whenever the play over it asks for a frame. */
export function paintPlace(pen: LookPen, shot: Shot): Motion {
  paintEarth(pen, shot);
  paintTunnels(pen, shot);
  paintFrame(pen, shot);
  paintLandmarks(pen, shot);
  return 'still';
}

export function paintPlay(pen: CommonPen, shot: Shot): Motion {
  paintLinks(pen, shot);
  paintFurniture(pen, shot);
  paintObjects(pen, shot);
  paintPlans(pen, shot);
  paintClearings(pen, shot);
  paintDrops(pen, shot);
  paintWorkers(pen, shot);
  paintFlourishes(pen, shot);
  paintMarks(pen, shot);
  return shot.playing.length > 0 ? 'busy' : 'ambient';
}
