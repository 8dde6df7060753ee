import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { cssVariables, Icon } from '@/ui';
import type { FightEvent } from '../../rules/fight/events';
import { HERO } from '../../rules/fight/state';
import { signed } from '../../rules/wording/lines';
import type { Stand } from '../../scene/fightLayout';
import { cardIcon } from '../icons/cards';
import { ENTRY_ICONS } from '../icons/entries';
import { MARKS } from '../icons/marks';
import { powerIcon } from '../icons/powers';
import { useWords, type Words } from '../useWords';
import { isHarmful } from './beats';
import styles from './Floaters.module.css';

const RECENT_EVENTS = 24;
const LANES = 3;
/** Widths in ems, by which a long floater is made to fit its fighter. */
const EMS = { letter: 0.56, icon: 1, edges: 0.8 };
/** From the middle of a figure to the foot of its forecast. */
const FORECAST_REACH = 34;
const LOWEST_ROOM = 30;

interface Floater {
  readonly who: number;
  readonly look: 'wound' | 'block' | 'good' | 'hex' | 'cry' | 'emblem';
  readonly text?: string;
  readonly icon?: string;
}

function floaterOf({ t }: Words, event: FightEvent): Floater | undefined {
  const who = 'who' in event ? event.who : HERO;
  switch (event.type) {
    case 'damaged':
      return event.blocked > 0 && event.blocked === event.amount
        ? { who, look: 'block', icon: ENTRY_ICONS.block, text: signed(-event.blocked) }
        : { who, look: 'wound', text: `−${event.amount - event.blocked}` };
    case 'bled':
      return { who, look: 'wound', text: `−${event.amount}` };
    case 'blockGained':
      return { who, look: 'block', icon: ENTRY_ICONS.block, text: signed(event.amount) };
    case 'blockShattered':
      return { who, look: 'block', icon: ENTRY_ICONS.shatter };
    case 'healed':
      return {
        who,
        look: 'good',
        icon: ENTRY_ICONS.heal,
        text: event.amount > 0 ? signed(event.amount) : undefined,
      };
    case 'statusGained': {
      const look = isHarmful(event.status, event.amount) ? 'hex' : 'good';
      return { who, look, icon: ENTRY_ICONS[event.status], text: signed(event.amount) };
    }
    case 'staggered':
      return event.seconds > 0
        ? {
            who,
            look: 'hex',
            icon: ENTRY_ICONS.stagger,
            text: t('seconds', { seconds: signed(event.seconds) }),
          }
        : { who, look: 'hex', icon: MARKS.resistance };
    case 'cardPlayed':
      return { who, look: 'emblem', icon: cardIcon(event.card.template) };
    case 'cardLanded':
      return event.parried[0]
        ? { who: event.parried[0], look: 'cry', text: t('fight.parry') }
        : undefined;
    case 'cardFizzled':
      return { who: event.target ?? who, look: 'cry', text: t('fight.fizzle') };
    case 'triggered':
      return { who: event.power.owner, look: 'emblem', icon: powerIcon(event.power) };
    default:
      return undefined;
  }
}

interface FloatersProps {
  readonly seen: readonly FightEvent[];
  readonly stands: readonly Stand[];
  /** These have a forecast on them, so a floater goes under it, or out of sight. */
  readonly foretold: readonly number[];
}

/** Figures that rise between plaque and telegraph. Each plays once, when its event comes on show. */
export function Floaters({ seen, stands, foretold }: FloatersProps): ReactNode {
  const words = useWords();
  const floaters = seen.flatMap((event, key) => {
    const floater = floaterOf(words, event);
    return floater ? [{ ...floater, key }] : [];
  });

  return (
    <div className={styles.floaters} aria-hidden>
      {floaters.map(({ key, who, look, text, icon }, index) => {
        const stand = stands[who];
        if (!stand || key < seen.length - RECENT_EVENTS) return null;
        const isCry = look === 'cry';
        // A word may be as wide as a telegraph, and so reach over a neighbour in a crowd.
        const [{ x }, width] = isCry
          ? [stand.telegraph, stand.telegraphWidth]
          : [stand.plaque, stand.plaqueWidth];
        const givesWay = isCry ? foretold.length > 0 : foretold.includes(who);
        const taken = givesWay ? stand.area.height / 2 + FORECAST_REACH : 0;
        const [top, height] = [stand.area.y + taken, stand.area.height - taken];
        const figures = cssVariables({
          '--lane': (index % LANES) - 1,
          '--ems': (text?.length ?? 0) * EMS.letter + (icon ? EMS.icon : 0) + EMS.edges,
        });
        return (
          <span
            key={key}
            className={clsx(styles.room, height < LOWEST_ROOM && styles.hidden)}
            style={{ left: x, top, width, height, ...figures }}
          >
            <span className={clsx(styles.floater, styles[look])} data-floater>
              {icon && <Icon shape={icon} />}
              {text}
            </span>
          </span>
        );
      })}
    </div>
  );
}
