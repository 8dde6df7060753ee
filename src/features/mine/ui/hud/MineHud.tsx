import { clsx } from 'clsx';
import { type ReactNode, type Ref, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import book from '~icons/game-icons/open-book';
import marker from '~icons/game-icons/position-marker';
import { mineCoin, mineCoinPile } from '@/art/items';
import { Counter, Hud, Icon, Picture, Plaque, RoundButton, Row } from '@/ui';
import { useMoment } from '@/ui/services';
import { coinsOf, isDailyPackReady } from '../../rules/queries/progress';
import type { Season } from '../../rules/state';
import { useMineState } from '../context';
import { COIN_COUNTER } from '../field/useFeedback';
import type { OpenPopup } from '../popups/OpenedPopup';
import { useIsAdPackReady } from '../portal/context';
import { Chores } from './Chores';
import type { Lesson } from './lesson';
import styles from './MineHud.module.css';
import { Progress } from './Progress';
import { TutorialHint } from './TutorialHint';
import { useFocusHeir } from './useFocusHeir';
import { WorkerButtons } from './WorkerButtons';

interface MineHudProps {
  readonly season: Season;
  readonly lesson: Lesson | undefined;
  /** For the words of a lesson that points into the arena. */
  readonly hintRef: Ref<HTMLDivElement>;
  readonly isPanelOpen: boolean;
  readonly exit: ReactNode;
  readonly tools: ReactNode;
  readonly onFindWorker: () => void;
  readonly onOpen: (popup: OpenPopup) => void;
}

export function MineHud({
  season,
  lesson,
  hintRef,
  isPanelOpen,
  exit,
  tools,
  onFindWorker,
  onOpen,
}: MineHudProps): ReactNode {
  const { t } = useTranslation('mine');
  const coins = useMineState(coinsOf);
  const today = useMoment((moment) => moment.today);
  const hasFreePack = useMineState((state) => isDailyPackReady(state, today));
  const hasAdPack = useIsAdPackReady();
  const findButton = useRef<HTMLButtonElement>(null);
  const passingFocus = useFocusHeir(findButton);
  const isAboutTheCrew = lesson?.words === 'upgrade';
  const purse = {
    label: t('coins.name'),
    picture: <Picture drawing={mineCoin} size={28} />,
    value: coins,
    onClick: () => onOpen('shop'),
  };

  return (
    <Hud
      topStart={
        <Row gap={1} className={isPanelOpen ? styles.yielding : undefined}>
          {exit}
          <RoundButton
            label={t('help.title')}
            icon={<Icon shape={book} />}
            onClick={() => onOpen('help')}
          />
        </Row>
      }
      top={
        <Progress
          season={season}
          onOpenArenas={() => onOpen('arenas')}
          onOpenBoard={() => onOpen('board')}
          coins={isPanelOpen && <Counter {...purse} />}
        />
      }
      topEnd={
        <>
          <Counter {...purse} flightTarget={COIN_COUNTER} />
          <Row gap={1} className={isPanelOpen ? styles.underPanel : undefined}>
            {tools}
          </Row>
        </>
      }
      bottom={
        <>
          <div className={clsx(styles.aside, isPanelOpen && styles.yielding)} {...passingFocus}>
            {lesson && !isAboutTheCrew && (
              <div ref={hintRef}>
                <TutorialHint lesson={lesson} />
              </div>
            )}
            <Chores
              season={season}
              onOpenPlans={() => onOpen('plans')}
              onMoveOn={() => onOpen('arenas')}
            />
          </div>
          <div className={clsx(styles.crew, isPanelOpen && styles.underPanel)} {...passingFocus}>
            {isAboutTheCrew && <TutorialHint lesson={lesson} points="down" />}
            <Plaque tone="fir" className={styles.bar}>
              <RoundButton
                ref={findButton}
                label={t('hud.findWorker')}
                icon={<Icon shape={marker} />}
                onClick={onFindWorker}
              />
              <div className={styles.workers}>
                <WorkerButtons season={season} onOpen={(worker) => onOpen({ worker })} />
              </div>
              <RoundButton
                label={t('shop.title')}
                icon={<Picture drawing={mineCoinPile} size={32} />}
                badge={hasFreePack || hasAdPack ? '!' : undefined}
                onClick={() => onOpen('shop')}
              />
            </Plaque>
          </div>
        </>
      }
    />
  );
}
