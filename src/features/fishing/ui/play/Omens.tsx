import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import crown from '~icons/game-icons/crown';
import earthWorm from '~icons/game-icons/earth-worm';
import fog from '~icons/game-icons/fog';
import present from '~icons/game-icons/present';
import raining from '~icons/game-icons/raining';
import { Icon, Plaque, Row, type Tone } from '@/ui';
import { FOG_BITES } from '../../content/sky';
import { rainGain } from '../../rules/cast/draw';
import { isBoss, stylesOf } from '../../rules/fish';
import { effectiveLure } from '../../rules/gear';
import { activeWeather, isTooDark } from '../../rules/sky';
import { useCast, useFishingState } from '../context';
import { useWording } from '../useWording';
import styles from './PlayScreen.module.css';
import { useMovedQuest } from './useMovedQuest';

interface OmenProps {
  readonly tone: Tone;
  readonly shape: string;
  /** Out of sight but still in the live region, so that it isn't read out anew after each fight. */
  readonly isAside?: boolean;
  readonly children: string;
}

function Omen({ tone, shape, isAside, children }: OmenProps): ReactNode {
  return (
    <Plaque tone={tone} padding="tight" className={styles.omen} data-aside={isAside || undefined}>
      <Icon shape={shape} />
      {children}
    </Plaque>
  );
}

/** What is changing the odds now, the boss on the line, and the quest that a catch has moved. */
export function Omens(): ReactNode {
  const { t } = useTranslation('fishing');
  const wording = useWording();
  const quest = useMovedQuest();
  // Where nothing bites there are no odds to tell, and the night's offers need the room.
  const isDark = useFishingState(isTooDark);
  const weather = useFishingState(activeWeather);
  const inRain = useFishingState((state) => rainGain({ lure: effectiveLure(state) }));
  const bites = useFishingState((state) => state.baitBites);
  const hooked = useCast(({ phase, fight }) =>
    phase === 'reel' ? fight?.fish.species : undefined,
  );
  const isFight = hooked !== undefined;
  const stage = useCast(({ fight }) => fight?.stage ?? 0);
  return (
    <Row wrap gap={1} justify="center" aria-live="polite">
      {hooked && isBoss(hooked) && (
        <Omen tone="plum" shape={crown}>
          {t('play.stage', {
            name: t(`bosses.${hooked}`),
            stage: stage + 1,
            stages: stylesOf(hooked).length,
          })}
        </Omen>
      )}
      {!isDark && quest && (
        <Omen tone="cream" shape={present}>
          {t('play.quest', { quest: wording.quest(quest), done: quest.progress, goal: quest.goal })}
        </Omen>
      )}
      {!isDark && weather === 'rain' && (
        <Omen tone="blue" shape={raining} isAside={isFight}>
          {t('play.rain', { factor: Number(inRain.toFixed(1)) })}
        </Omen>
      )}
      {!isDark && weather === 'fog' && (
        <Omen tone="blue" shape={fog} isAside={isFight}>
          {t('play.fog', { factor: FOG_BITES })}
        </Omen>
      )}
      {!isDark && bites > 0 && (
        <Omen tone="fir" shape={earthWorm} isAside={isFight}>
          {t('play.bait', { bites })}
        </Omen>
      )}
    </Row>
  );
}
