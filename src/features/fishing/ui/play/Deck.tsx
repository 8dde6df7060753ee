import type { ReactNode, Ref } from 'react';
import { useTranslation } from 'react-i18next';
import openBook from '~icons/game-icons/open-book';
import fishingSpoon from '~icons/game-icons/fishing-spoon';
import returnArrow from '~icons/game-icons/anticlockwise-rotation';
import { forbidFling, Icon, plaqueLook, RoundButton, type Tone, VisuallyHidden } from '@/ui';
import { useMoment } from '@/ui/services';
import { SPECIES_IDS } from '../../content/species';
import { type Cue, cueOf } from '../../rules/cast/cue';
import { canRecall } from '../../rules/cast/state';
import { measure } from '../../rules/deeds';
import { pagesReady, questsReady } from '../../rules/queries/rewards';
import { useCast, useFishing, useFishingState } from '../context';
import type { Panel } from '../menu/panel';
import styles from './Deck.module.css';
import { Gauge } from './Gauge';

/** Green says hold, gold says let go, and red says now. */
const TONES: Readonly<Record<Cue, Tone>> = {
  idle: 'red',
  charge: 'gold',
  cast: 'sand',
  wait: 'sand',
  approach: 'sand',
  leave: 'sand',
  bite: 'red',
  landing: 'gold',
  lost: 'sand',
  frozen: 'fir',
  rally: 'plum',
  swim: 'fir',
  rush: 'fir',
  slack: 'blue',
  far: 'blue',
  tell: 'gold',
  run: 'gold',
  dive: 'gold',
  leap: 'gold',
  strain: 'red',
};

function RodButton({ ref }: { readonly ref: Ref<HTMLButtonElement> }): ReactNode {
  const { t } = useTranslation('fishing');
  const cue = useCast(cueOf);
  const isHeld = useCast(({ holding }) => holding);
  return (
    <button
      ref={ref}
      type="button"
      {...plaqueLook(TONES[cue], styles.rod)}
      data-cue={cue}
      data-held={isHeld}
    >
      <VisuallyHidden>{t('play.rod')}: </VisuallyHidden>
      <span aria-live="assertive">{t(`cues.${cue}`)}</span>
    </button>
  );
}

interface DeckProps {
  readonly rodButton: Ref<HTMLButtonElement>;
  readonly onOpen: (panel: Panel) => void;
}

export function Deck({ rodButton, onOpen }: DeckProps): ReactNode {
  const { t } = useTranslation('fishing');
  const { angler } = useFishing();
  const today = useMoment((moment) => moment.today);
  const quests = useFishingState((state) => questsReady(state, today));
  const pages = useFishingState(pagesReady);
  const found = useFishingState((state) => measure(state, 'species'));
  const isOut = useCast(canRecall);
  return (
    <div ref={forbidFling} className={styles.deck}>
      <div className={styles.gauge}>
        <Gauge />
      </div>
      <RoundButton
        label={t('menu.shop')}
        icon={<Icon shape={fishingSpoon} />}
        caption={t('menu.shop')}
        badge={quests}
        onClick={() => onOpen(quests > 0 ? 'rewards' : 'shop')}
      />
      <RodButton ref={rodButton} />
      {isOut ? (
        <RoundButton
          key="recall"
          label={t('play.recall')}
          icon={<Icon shape={returnArrow} />}
          caption={t('play.recallShort')}
          sound={null}
          onClick={() => angler.input('recall')}
        />
      ) : (
        <RoundButton
          label={t('menu.diary')}
          icon={<Icon shape={openBook} />}
          caption={`${found}/${SPECIES_IDS.length}`}
          badge={pages}
          onClick={() => onOpen('diary')}
        />
      )}
    </div>
  );
}
