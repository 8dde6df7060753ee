import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Drawing } from '@/art/kit';
import { cssVariables, Picture } from '@/ui';
import { battleProps } from '../../../art/battlefield';
import { marcherName, marchers, type Side } from '../../../art/marchers';
import styles from './Battle.module.css';
import { type Host, isShooter, type Round } from './staging';

/** In the plate's units. */
const FRONT = 126;
const DEPTH = 88;
const WIDEST_GAP = 17;
const FILES = [140, 127, 151];

interface PieceProps {
  readonly drawing: Drawing | undefined;
  readonly x: number;
  readonly y: number;
  readonly order?: number;
  readonly className: string | undefined;
}

function Piece({ drawing, x, y, order = 0, className }: PieceProps): ReactNode {
  if (!drawing) return null;
  const { width, height } = drawing.bounds;
  const style = cssVariables({ '--x': x, '--y': y, '--across': width, '--order': order });
  return (
    <span className={clsx(styles.piece, className)} style={style}>
      <Picture drawing={drawing} size={1.3 * Math.max(width, height)} />
    </span>
  );
}

interface RanksProps {
  readonly host: Host;
  readonly side: Side;
  readonly at: number;
  readonly round: Round | undefined;
  readonly hasWon: boolean;
}

/** One host, drawn facing right. The style sheet turns the foe's about. */
export function Ranks({ host: { figures }, side, at, round, hasWon }: RanksProps): ReactNode {
  const gap = Math.min(WIDEST_GAP, DEPTH / Math.max(1, figures.length - 1));
  const ranks = figures.map(({ troop, fallsIn = Infinity }, order) => {
    const spot = { x: FRONT - order * gap, y: FILES[order % FILES.length] ?? 0, order };
    const isUp = at <= fallsIn;
    const isRunning = isUp && round === 'charge' && !isShooter(troop);
    return (
      <span key={order} className={clsx(!isShooter(troop) && styles.fighter)}>
        <Piece
          {...spot}
          drawing={marchers[marcherName(side, troop, isRunning)]}
          className={clsx(styles.figure, at >= fallsIn && styles.fallen, !isUp && styles.lying)}
        />
        {round === 'volley' && isShooter(troop) && (
          <Piece
            {...spot}
            drawing={troop === 'siege' ? battleProps.stone : battleProps.arrows}
            className={styles.missile}
          />
        )}
      </span>
    );
  });

  return (
    <div className={clsx(styles.host, styles[side], styles[round ?? (hasWon ? 'won' : 'lost')])}>
      {figures.length > 0 && (
        <Piece drawing={battleProps[side]} x={24} y={124} className={styles.banner} />
      )}
      {ranks}
      {round === 'melee' && (
        <Piece drawing={battleProps.sparks} x={156} y={124} className={styles.sparks} />
      )}
    </div>
  );
}
