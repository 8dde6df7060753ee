import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Hint, Row, Stack } from '@/ui';
import { LANTERN_PRICE, RODS } from '../../content/gear';
import { WATERS } from '../../content/waters';
import { isLesson } from '../../rules/cast/conditions';
import { type Cast, hasFishOn } from '../../rules/cast/state';
import { deedCount } from '../../rules/deeds';
import { diaryPage } from '../../rules/queries/diary';
import { isTooDark } from '../../rules/sky';
import type { FishingState } from '../../rules/state';
import { waterOf } from '../../rules/waters';
import { ActionButton } from '../ActionButton';
import { Coins } from '../Coins';
import { useCast, useFishingState } from '../context';

function Darkness(): ReactNode {
  const { t } = useTranslation('fishing');
  return (
    <Hint>
      <Stack gap={2} align="center">
        {t('play.dark')}
        <Row wrap justify="center" align="start">
          <ActionButton
            size="small"
            variant="gold"
            action={{ type: 'buyLantern' }}
            price={<Coins amount={LANTERN_PRICE} />}
          >
            {t('parts.lantern')}
          </ActionButton>
          <ActionButton size="small" action={{ type: 'restUntilDawn' }}>
            {t('play.rest')}
          </ActionButton>
        </Row>
      </Stack>
    </Hint>
  );
}

function lessonStep({ phase }: Cast): 'cast' | 'wait' | 'reel' {
  if (phase === 'idle' || phase === 'charge') return 'cast';
  return phase === 'reel' || phase === 'landing' ? 'reel' : 'wait';
}

const shouldShop = (state: FishingState): boolean =>
  deedCount(state, 'upgrades') === 0 &&
  state.rod === 'hazel' &&
  state.coins >= RODS.hazel.upgradePrice;

const isNewHere = (state: FishingState): boolean => diaryPage(state, waterOf(state)).found === 0;

/** The one thing worth saying: why nothing bites, why the fish got away, or what to do next. */
export function Coach(): ReactNode {
  const { t } = useTranslation('fishing');
  const state = useFishingState((all) => all);
  const loss = useCast((cast) => cast.loss);
  const step = useCast(lessonStep);
  const isBusy = useCast((cast) => hasFishOn(cast) || cast.phase === 'lost');

  if (isTooDark(state) && !isBusy) return <Darkness />;
  if (loss) return <Hint>{t(`losses.${loss}`)}</Hint>;
  if (isLesson(state)) return <Hint>{t(`lesson.${step}`)}</Hint>;
  if (step !== 'cast') return null;
  if (isNewHere(state)) return <Hint>{t(`twists.${WATERS[waterOf(state)].twist}`)}</Hint>;
  return shouldShop(state) && <Hint>{t('lesson.shop')}</Hint>;
}
