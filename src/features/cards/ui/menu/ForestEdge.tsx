import { type ReactNode, useState } from 'react';
import { Button, Icon, Plaque, Row, takeLostFocus, Title } from '@/ui';
import { readReplay } from '../../rules/replay/code';
import type { Playback } from '../../rules/replay/playback';
import { heroOf, type Setup } from '../../rules/run/state';
import { useCardsState } from '../context';
import { MARKS } from '../icons/marks';
import { ReplaysPopup } from '../replay/ReplaysPopup';
import { Tablecloth } from '../run/Tablecloth';
import { useRunWords } from '../useRunWords';
import { useWords } from '../useWords';
import styles from './ForestEdge.module.css';
import { HeroChoice } from './HeroChoice';
import { ReferenceButtons } from './ReferenceButtons';
import { type Plan, RunForm } from './RunForm';

interface ForestEdgeProps {
  readonly exit: ReactNode;
  readonly tools: ReactNode;
  readonly onEnter: () => void;
  readonly onWatch: (playback: Playback) => void;
}

const FIRST_PLAN: Plan = { hero: 'ilya', mode: 'tale', difficulty: 0, seed: '' };

const planOf = (setup: Setup, unlocked: number): Plan => ({
  hero: heroOf({ setup }),
  mode: setup.mode,
  difficulty: Math.min(unlocked, setup.difficulty),
  seed: setup.seed,
});

/** The last run's choices, in a new forest. */
function planAfter(code: string | undefined, unlocked: number): Plan {
  const last = readReplay(code ?? '');
  return last.ok ? { ...planOf(last.value.setup, unlocked), seed: '' } : FIRST_PLAN;
}

/** The menu: where a run is set up, or taken up again. */
export function ForestEdge({ exit, tools, onEnter, onWatch }: ForestEdgeProps): ReactNode {
  const { t, lore } = useWords();
  const { reached } = useRunWords();
  const run = useCardsState((state) => state.run);
  const unlocked = useCardsState((state) => state.unlocked);
  const lastCode = useCardsState((state) => state.replays[0]);
  const [plan, setPlan] = useState(() => planAfter(lastCode, unlocked));
  const [areReplaysOpen, setReplaysOpen] = useState(false);
  const change = (changes: Partial<Plan>): void => setPlan({ ...plan, ...changes });

  function takeSeed(setup: Setup): void {
    setPlan(planOf(setup, unlocked));
    setReplaysOpen(false);
  }

  const bar = (
    <div className={styles.bar}>
      {exit}
      <Plaque padding="tight">
        <Title ref={takeLostFocus} tabIndex={-1} level={1} size="small">
          {t('title')}
        </Title>
      </Plaque>
      <Row gap={1}>{tools}</Row>
    </div>
  );

  return (
    <Tablecloth land="thicket" bar={bar}>
      {run && run.stage.kind !== 'over' && (
        <Plaque className={styles.underWay}>
          <p>
            <strong>{lore(`heroes.${heroOf(run)}.name`)}.</strong> {reached(run, run.path.length)}
          </p>
          <Button variant="primary" onClick={onEnter}>
            {t('menu.continue')}
          </Button>
        </Plaque>
      )}
      <Plaque className={styles.setup}>
        <HeroChoice value={plan.hero} onChange={(hero) => change({ hero, extraCard: undefined })} />
        <RunForm plan={plan} onChange={change} onStarted={onEnter} />
      </Plaque>
      <Row wrap justify="center">
        <ReferenceButtons />
        <Button icon={<Icon shape={MARKS.replay} />} onClick={() => setReplaysOpen(true)}>
          {t('replay.title')}
        </Button>
      </Row>
      {areReplaysOpen && (
        <ReplaysPopup
          onWatch={onWatch}
          onTakeSeed={takeSeed}
          onClose={() => setReplaysOpen(false)}
        />
      )}
    </Tablecloth>
  );
}
