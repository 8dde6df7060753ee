import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import type { Events } from '@/core/events';
import { memoise } from '@/core/memo';
import { createCamera, isMeasured, Playfield } from '@/stage';
import { deferred, lazyPart, takeLostFocus } from '@/ui';
import { knownEnemy } from '../../content/enemies/catalog';
import type { FightEvent } from '../../rules/fight/events';
import { type Fight, HERO, isAlive } from '../../rules/fight/state';
import type { Foresight } from '../../rules/queries/foresight';
import { type Mark, telegraphsOf } from '../../rules/queries/timeline';
import { heroOf, landOf } from '../../rules/run/state';
import type { Cue } from '../../scene/cues';
import { fightFraming, fightLayout } from '../../scene/fightLayout';
import { useTable } from '../run/table';
import { useWords } from '../useWords';
import styles from './Field.module.css';
import { FighterButton } from './FighterButton';
import { Floaters } from './Floaters';
import type { Controls } from './useControls';

const FightScene = lazyPart(async () => (await import('../../scene/FightScene')).FightScene);
const FighterPopup = deferred(async () => (await import('./FighterPopup')).FighterPopup);

const telegraphsIn = memoise(telegraphsOf);

interface FieldProps {
  readonly fight: Fight;
  readonly controls: Controls;
  readonly foresight: Foresight | undefined;
  readonly marks: readonly Mark[];
  readonly seen: readonly FightEvent[];
  readonly cues: Events<Cue>;
  readonly pace: number;
}

/** The fighters whose figures carry a forecast or a warning. */
const foretoldOf = ({ fighters }: Fight, foresight: Foresight | undefined): number[] =>
  fighters.flatMap(({ hp, block }, who) => {
    const after = foresight?.fighters[who];
    const changes = after && (after.hp !== hp || after.block !== block);
    return changes || foresight?.strikeFirst.includes(who) ? [who] : [];
  });

/** The fighters on the canvas, with their figures and buttons laid over them. */
export function Field({
  fight,
  controls,
  foresight,
  marks,
  seen,
  cues,
  pace,
}: FieldProps): ReactNode {
  const { t } = useWords();
  const { run } = useTable();
  const [camera] = useState(() => createCamera(fightFraming));
  const viewport = useStore(camera.store, (state) => state.viewport);
  const hasSize = useStore(camera.store, isMeasured);
  const [inspected, inspect] = useState<number>();
  const hero = heroOf(run);
  const enemies = fight.fighters
    .slice(1)
    .map(({ id, hp }) => ({ id: knownEnemy(id), dead: hp === 0 }));
  const layout = fightLayout(
    viewport,
    hero,
    enemies.map(({ id }) => id),
  );
  const stands = [layout.hero, ...layout.enemies];
  const telegraphs = telegraphsIn(fight);
  const target = controls.considered?.type === 'play' ? controls.considered.target : undefined;

  const scene = (
    <FightScene
      land={landOf(run)}
      hero={hero}
      heroDead={!isAlive(fight, HERO)}
      enemies={enemies}
      targets={target === undefined ? [] : [target - 1]}
      cues={cues}
      speed={pace}
    />
  );

  function press(who: number, byFinger: boolean): void {
    if (controls.picked === undefined) return inspect(who);
    if (controls.isAiming && who === HERO) return controls.cancel();
    return controls.isAiming ? controls.pressEnemy(who, byFinger) : controls.play(controls.picked);
  }

  return (
    <div className={styles.field} data-field data-roomy={layout.labels.compact ? undefined : ''}>
      <Playfield camera={camera} scene={scene} fixed onTap={controls.cancel} />
      <section
        ref={takeLostFocus}
        tabIndex={-1}
        className={styles.fighters}
        aria-label={t('fight.fighters')}
      >
        {stands.map(
          (stand, who) =>
            hasSize &&
            isAlive(fight, who) && (
              <FighterButton
                key={who}
                fight={fight}
                who={who}
                stand={stand}
                labels={layout.labels}
                telegraph={telegraphs.find((telegraph) => telegraph.who === who)}
                foresight={foresight}
                marks={marks}
                isTarget={target === who}
                onPoint={() => controls.isAiming && controls.aim(who)}
                onPress={(byFinger) => press(who, byFinger)}
              />
            ),
        )}
      </section>
      <Floaters seen={seen} stands={stands} foretold={foretoldOf(fight, foresight)} />
      {inspected !== undefined && isAlive(fight, inspected) && (
        <FighterPopup fight={fight} who={inspected} onClose={() => inspect(undefined)} />
      )}
    </div>
  );
}
