import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, sounds, useToast } from '@/ui';
import { useMoment, useRefusal, useSound } from '@/ui/services';
import { charmsLeft } from '../../rules/catches';
import { useFishing, useFishingState } from '../context';
import { useRefusalText } from '../useRefusalText';

/** Doubles a catch: for an ad on a portal, and for a charm anywhere else. */
export function DoubleOffer(): ReactNode {
  const { t } = useTranslation('fishing');
  const { adBreaks, dispatch } = useFishing();
  const toast = useToast();
  const play = useSound();
  const today = useMoment((moment) => moment.today);
  const left = useFishingState((state) => charmsLeft(state, today));
  const [isWatching, setIsWatching] = useState(false);
  const action = { type: 'doubleCatch', by: adBreaks ? 'ad' : 'charm' } as const;
  const why = useRefusal(useFishing(), action);
  const explain = useRefusalText();

  async function double(): Promise<void> {
    if (isWatching) return;
    if (!adBreaks) return void dispatch(action);
    setIsWatching(true);
    // The coins come under the ad, where the game makes no sound.
    if (await adBreaks.watchRewarded(() => dispatch(action))) play(sounds.reward);
    else toast(t('news.noAd'));
    setIsWatching(false);
  }

  return (
    <Button variant="gold" size="small" refusal={why && explain(why)} onClick={() => void double()}>
      {adBreaks ? t('card.ad') : t('card.charm', { left })}
    </Button>
  );
}
