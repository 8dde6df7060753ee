import { type ReactNode, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import pauseButton from '~icons/game-icons/pause-button';
import { createCamera, Playfield } from '@/stage';
import { Hud, Icon, lazyPart, Plaque, RoundButton, Title, VineRule } from '@/ui';
import { waterOf } from '../../rules/waters';
import { frameWater } from '../../scene/layout';
import { Purse } from '../Coins';
import { useFishing, useFishingState } from '../context';
import type { Panel } from '../menu/panel';
import { useCastSounds } from '../sound/useCastSounds';
import { useSkySounds } from '../sound/useSkySounds';
import { Coach } from './Coach';
import { Deck } from './Deck';
import { Omens } from './Omens';
import styles from './PlayScreen.module.css';
import { usePlayClock } from './usePlayClock';
import { useRodInput } from './useRodInput';

const FishingScene = lazyPart(async () => (await import('../../scene/FishingScene')).FishingScene);

interface PlayScreenProps {
  readonly isPlaying: boolean;
  readonly onOpen: (panel: Panel) => void;
}

export function PlayScreen({ isPlaying, onOpen }: PlayScreenProps): ReactNode {
  const { t } = useTranslation('fishing');
  const fishing = useFishing();
  const water = useFishingState(waterOf);
  const [camera] = useState(() => createCamera(frameWater));
  const scene = useMemo(
    () => <FishingScene fishing={fishing} isPlaying={isPlaying} />,
    [fishing, isPlaying],
  );
  const surface = useRef<HTMLDivElement>(null);
  const rodButton = useRef<HTMLButtonElement>(null);

  usePlayClock(isPlaying);
  useCastSounds(isPlaying);
  useSkySounds(isPlaying);
  useRodInput({ isPlaying, surface, rodButton, onPause: () => onOpen('pause') });

  return (
    <div ref={surface} className={styles.screen}>
      <div className={styles.water}>
        <Playfield camera={camera} scene={scene} fixed />
        <div className={styles.notices}>
          <Omens />
          {isPlaying && <Coach />}
        </div>
      </div>
      <Hud
        topStart={
          <Plaque className={styles.name}>
            <Title level={1} size="small">
              {t(`shortWaters.${water}`)}
            </Title>
          </Plaque>
        }
        topEnd={
          <div className={styles.purse}>
            <Purse />
            <RoundButton
              label={t('play.pause')}
              icon={<Icon shape={pauseButton} />}
              onClick={() => onOpen('pause')}
            />
          </div>
        }
      />
      <div className={styles.deck}>
        <div className={styles.rule}>
          <VineRule />
        </div>
        <Deck rodButton={rodButton} onOpen={onOpen} />
      </div>
    </div>
  );
}
