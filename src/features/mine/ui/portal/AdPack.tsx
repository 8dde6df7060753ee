import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mineCoin } from '@/art/items';
import type { Ads } from '@/platform/portal';
import { Button, ListRow, Picture, sounds, useToast } from '@/ui';
import { useLive, useSound } from '@/ui/services';
import { AD_PACK } from '../../content/packs';
import { useMine } from '../context';
import { Coins } from '../rewards/Coins';
import { useRefusalText } from '../useRefusalText';

const claim = { type: 'claimAdPack' } as const;

export function AdPack({ ads }: { readonly ads: Ads }): ReactNode {
  const { t } = useTranslation('mine');
  const mine = useMine();
  const explain = useRefusalText();
  const toast = useToast();
  const play = useSound();
  const refusal = useLive(() => {
    const why = mine.whyNot(claim);
    return why && explain(why);
  });

  async function watch(): Promise<void> {
    const isEarned = await ads.showRewarded(() => mine.dispatch(claim));
    // The coins came under the ad, where the game makes no sound.
    if (isEarned) play(sounds.reward);
    else toast(t('portal.noAd'));
  }

  return (
    <ListRow
      picture={<Picture drawing={mineCoin} size={40} />}
      title={t('portal.adPack')}
      note={<Coins amount={AD_PACK.coins} />}
      action={
        <Button size="small" refusal={refusal} onClick={() => void watch()}>
          {t('portal.watch', { coins: AD_PACK.coins })}
        </Button>
      }
    />
  );
}
