import type { ReactNode } from 'react';
import { range } from '@/core/collections';
import { Button, Choice, Icon, Stack, TextField } from '@/ui';
import { useMoment } from '@/ui/services';
import type { CardId } from '../../content/cards/catalog';
import type { HeroId } from '../../content/ids';
import type { RunOptions } from '../../rules/run/begin';
import type { Mode } from '../../rules/run/state';
import { difficultyText } from '../../rules/wording/roadText';
import { HARDEST } from '../../content/difficulties';
import { useCards, useCardsState } from '../context';
import { MARKS } from '../icons/marks';
import { useRefusalText } from '../run/useRefusalText';
import { useWords } from '../useWords';
import styles from './ForestEdge.module.css';
import { Outfit } from './Outfit';

const MODES: readonly Mode[] = ['tale', 'legend'];

export interface Plan {
  readonly hero: HeroId;
  readonly mode: Mode;
  readonly difficulty: number;
  /** Empty for one that is drawn. */
  readonly seed: string;
  readonly extraCard?: CardId | undefined;
}

interface RunFormProps {
  readonly plan: Plan;
  readonly onChange: (changes: Partial<Plan>) => void;
  readonly onStarted: () => void;
}

export function RunForm({ plan, onChange, onStarted }: RunFormProps): ReactNode {
  const { t, lore } = useWords();
  const cards = useCards();
  const { unlocked, daily } = useCardsState((state) => state);
  const today = useMoment((moment) => moment.today);
  const describe = useRefusalText();
  const why = cards.whyNot({ type: 'startRun', ...plan });
  const refusal = why && describe(why);

  function start(options: Partial<RunOptions>): void {
    if (!cards.dispatch({ type: 'startRun', ...plan, ...options }).ok) return;
    onChange({ extraCard: undefined });
    onStarted();
  }

  const startOnSeed = (): void => start({ seed: plan.seed || undefined });

  return (
    <Stack gap={2}>
      <Button wide size="large" variant="primary" refusal={refusal} onClick={startOnSeed}>
        {t('menu.start')}
      </Button>
      <Outfit
        hero={plan.hero}
        extraCard={plan.extraCard}
        onChoose={(extraCard) => onChange({ extraCard })}
      />
      <Choice
        label={t('menu.mode')}
        options={MODES.map((value) => ({ value, label: t(`modes.${value}.name`) }))}
        value={plan.mode}
        onChange={(mode) => onChange({ mode })}
      />
      <p className={styles.note}>{t(`modes.${plan.mode}.about`)}</p>
      {unlocked > 0 && (
        <Choice
          label={t('menu.difficulty')}
          options={range(Math.min(unlocked, HARDEST) + 1).map((value) => ({
            value,
            label: String(value),
          }))}
          value={plan.difficulty}
          onChange={(difficulty) => onChange({ difficulty })}
        />
      )}
      <p className={styles.note}>
        {difficultyText(lore, plan.difficulty)
          .map((rule) => `${rule}.`)
          .join(' ') || t('menu.harder')}
      </p>
      <TextField
        label={t('menu.seed')}
        placeholder={t('menu.anySeed')}
        value={plan.seed}
        onChange={(seed) => onChange({ seed })}
        enterKeyHint="go"
        onKeyDown={({ key }) => key === 'Enter' && startOnSeed()}
      />
      <Button
        wide
        icon={<Icon shape={MARKS.daily} />}
        refusal={refusal}
        onClick={() => start({ day: today })}
      >
        {t('menu.daily')}
      </Button>
      <p className={styles.note}>
        {daily?.day === today ? t('menu.dailyBest', { gold: daily.spoils }) : t('menu.dailyAbout')}
      </p>
    </Stack>
  );
}
