import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { TIMES_OF_DAY, WEATHERS } from '@/features/fishing/content/sky';
import { VARIANT_IDS } from '@/features/fishing/content/variants';
import type { FishingAction } from '@/features/fishing/rules/actions';
import { timeOfDay } from '@/features/fishing/rules/sky';
import { Button, Choice, Switch } from '@/ui';
import { useGame } from '../visit';
import { DeveloperSection } from './DeveloperSection';

const COINS = 100_000;

export function FishingSection(): ReactNode {
  const { t } = useTranslation('fishing');
  const { developer, fishing } = useGame();
  const state = useStore(fishing.store);
  const { forced } = state;
  const cheat = (action: FishingAction): void => developer.cheat(() => fishing.dispatch(action));
  const force = (change: Partial<typeof forced>): void => cheat({ type: 'force', forced: change });
  const byChance = { value: 'any', label: t('developer.any') } as const;
  return (
    <DeveloperSection title={t('title')}>
      <Button onClick={() => cheat({ type: 'grantCoins', coins: COINS })}>
        {t('developer.coins', { coins: COINS })}
      </Button>
      <Button onClick={() => cheat({ type: 'addBait' })}>{t('developer.bait')}</Button>
      <Choice
        label={t('developer.time')}
        options={TIMES_OF_DAY.map((value) => ({ value, label: t(`times.${value}`) }))}
        value={timeOfDay(state)}
        onChange={(time) => cheat({ type: 'skipTo', time })}
      />
      <Choice
        label={t('developer.weather')}
        options={[byChance, ...WEATHERS.map((value) => ({ value, label: t(`weathers.${value}`) }))]}
        value={forced.weather ?? 'any'}
        onChange={(weather) => force({ weather: weather === 'any' ? null : weather })}
      />
      <Choice
        label={t('developer.variant')}
        options={[
          byChance,
          ...VARIANT_IDS.map((value) => ({ value, label: t(`variants.${value}`) })),
        ]}
        value={forced.variant ?? 'any'}
        onChange={(variant) => force({ variant: variant === 'any' ? null : variant })}
      />
      <Switch
        label={t('developer.bite')}
        checked={forced.bite}
        onChange={(bite) => force({ bite })}
      />
      <Switch
        label={t('developer.boss')}
        checked={forced.boss}
        onChange={(boss) => force({ boss })}
      />
    </DeveloperSection>
  );
}
