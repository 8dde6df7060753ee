import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { deferred, Glyph, Icon, VineRule, VisuallyHidden } from '@/ui';
import type { FightEvent } from '../../rules/fight/events';
import type { Fight } from '../../rules/fight/state';
import { type CardFace, liveFaceOf } from '../../rules/queries/faces';
import type { Foresight } from '../../rules/queries/foresight';
import { historyOf } from '../../rules/replay/history';
import { cardText } from '../../rules/wording/cardText';
import { MARKS } from '../icons/marks';
import { useTable } from '../run/table';
import { useWords } from '../useWords';
import { describeForesight, describeLeader } from './describe';
import { logLine } from './logLine';
import styles from './Prompt.module.css';
import type { Controls } from './useControls';

const CardDetails = deferred(async () => (await import('../card/CardDetails')).CardDetails);
const LogPopup = deferred(async () => (await import('./LogPopup')).LogPopup);

const RECENT_LINES = 2;

interface PromptProps {
  readonly fight: Fight;
  readonly controls: Controls;
  readonly foresight: Foresight | undefined;
  readonly seen: readonly FightEvent[];
  readonly hint: ReactNode;
}

/** The line over the hand: the card that is pointed at, or else what has just happened. */
export function Prompt({ fight, controls, foresight, seen, hint }: PromptProps): ReactNode {
  const words = useWords();
  const { t, lore } = words;
  const { run } = useTable();
  const [earlier] = useState(() => (fight.second > 0 && historyOf(run)) || []);
  const [isLogOpen, setLogOpen] = useState(false);
  const [explained, explain] = useState<CardFace>();
  const { considered, picked } = controls;
  const face =
    considered?.type === 'play' ? liveFaceOf(fight, considered.slot, considered.target) : undefined;
  const card = face && cardText(lore, face);
  const outlook = foresight && describeForesight(words, fight, foresight);
  const news = [...earlier, ...seen]
    .filter(({ type }) => type !== 'cardDrawn')
    .flatMap((event) => logLine(words, event) ?? []);
  const opening = run.tally.fights > 0 ? describeLeader(words, fight) : t('fight.yourMove');

  return (
    <div className={clsx(styles.prompt, outlook && styles.foreseeing)}>
      <VineRule />
      <div className={styles.row}>
        {hint && <div className={styles.hint}>{hint}</div>}
        <div className={styles.caption}>
          {face && card ? (
            <button type="button" className={styles.words} onClick={() => explain(face)}>
              <span>
                <strong>{card.name}.</strong> {card.text}
                <span className={styles.outlook}>{outlook}</span>
              </span>
            </button>
          ) : (
            <button
              type="button"
              className={styles.words}
              aria-label={t('log.title')}
              onClick={() => setLogOpen(true)}
            >
              <Icon shape={MARKS.log} />
              <span className={styles.news}>
                {outlook ?? (news.slice(-RECENT_LINES).join(' ') || opening)}
              </span>
            </button>
          )}
          {picked !== undefined && (
            <button
              type="button"
              className={styles.cancel}
              aria-label={t('fight.cancel')}
              onClick={controls.cancel}
            >
              <Glyph name="close" />
            </button>
          )}
        </div>
      </div>
      <VisuallyHidden aria-live="polite">{outlook}</VisuallyHidden>
      {isLogOpen && <LogPopup seen={seen} onClose={() => setLogOpen(false)} />}
      {explained && <CardDetails face={explained} onClose={() => explain(undefined)} />}
    </div>
  );
}
