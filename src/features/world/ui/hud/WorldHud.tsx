import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import flag from '~icons/game-icons/flying-flag';
import rings from '~icons/game-icons/linked-rings';
import book from '~icons/game-icons/open-book';
import marker from '~icons/game-icons/position-marker';
import scroll from '~icons/game-icons/scroll-unfurled';
import spyglass from '~icons/game-icons/spyglass';
import { type Camera, useGlide } from '@/stage';
import { Button, Glyph, Hint, Hud, Icon, Picture, RoundButton, Stack } from '@/ui';
import { vignettes } from '../../art/vignettes';
import { pointOf } from '../../scene/layout';
import { useWorld, useWorldState } from '../context';
import { zoom } from '../map/zoom';
import type { WorldWindow } from '../OpenedWindow';
import type { Lesson } from './lesson';
import styles from './WorldHud.module.css';

const MENU = [
  ['targets', spyglass],
  ['marches', flag],
  ['reports', scroll],
  ['circle', rings],
  ['help', book],
] as const;

function TutorialHint({ lesson }: { readonly lesson: Lesson }): ReactNode {
  const { t } = useTranslation('world');
  const world = useWorld();
  const finish = (): void => void world.dispatch({ type: 'finishTutorial' });
  const isLast = lesson === 'onward';
  return (
    <Hint
      className={styles.hint}
      picture={<Picture drawing={vignettes.voivode} size={44} />}
      action={
        isLast && (
          <Button size="small" onClick={finish}>
            {t('tutorial.finish')}
          </Button>
        )
      }
      onSkip={isLast ? undefined : finish}
    >
      {t(`tutorial.${lesson}`)}
    </Hint>
  );
}

interface WorldHudProps {
  readonly camera: Camera;
  readonly lesson: Lesson | undefined;
  readonly exit: ReactNode;
  readonly armyBar: ReactNode;
  readonly alarms: ReactNode;
  readonly onOpen: (window: WorldWindow) => void;
}

export function WorldHud(props: WorldHudProps): ReactNode {
  const { camera, lesson, exit, armyBar, alarms, onOpen } = props;
  const { t } = useTranslation('world');
  const { home } = useWorld().map;
  const glideTo = useGlide(camera);
  const marches = useWorldState((state) => state.marches.length);

  return (
    <Hud
      topStart={
        <div className={styles.corner}>
          {exit}
          {alarms}
        </div>
      }
      topEnd={armyBar}
      end={
        <Stack gap={1}>
          <RoundButton
            label={t('map.findHome')}
            icon={<Icon shape={marker} />}
            onClick={() => glideTo(pointOf(home))}
          />
          {(['in', 'out'] as const).map((way) => (
            <RoundButton
              key={way}
              className={styles.zoom}
              label={t(`map.zoom.${way}`)}
              icon={<Glyph name={way === 'in' ? 'plus' : 'minus'} />}
              onClick={() => zoom(camera, way)}
            />
          ))}
        </Stack>
      }
      bottom={
        <>
          {lesson && <TutorialHint lesson={lesson} />}
          <div className={styles.menu}>
            {MENU.map(([window, emblem]) => (
              <RoundButton
                key={window}
                label={t(`${window}.short`)}
                caption={t(`${window}.short`)}
                icon={<Icon shape={emblem} />}
                badge={window === 'marches' ? marches : undefined}
                onClick={() => onOpen(window)}
              />
            ))}
          </div>
        </>
      }
    />
  );
}
