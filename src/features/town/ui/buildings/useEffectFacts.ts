import { useTranslation } from 'react-i18next';
import { type Fact, useFormat } from '@/ui';
import { useRealmText } from '@/ui/realm';
import type { Effect } from '../../rules/queries/buildings';

/** What a building gives, beside what it will give at the next level. */
export function useEffectFacts(): (now: readonly Effect[], next?: readonly Effect[]) => Fact[] {
  const { t } = useTranslation(['town', 'realm']);
  const format = useFormat();
  const { perHour } = useRealmText();

  function valueOf({ kind, value }: Effect): string {
    if (kind === 'production') return perHour(value);
    if (kind === 'housing' || kind === 'storage') return format.number(value);
    return (kind === 'wallPercent' ? '+' : '') + format.percent(value / 100);
  }

  return (now, next = []) =>
    now.map((effect, index) => ({
      label:
        effect.kind === 'production'
          ? t(`realm:resources.${effect.resource}`)
          : t(`effects.${effect.kind}`),
      value: valueOf(effect),
      next: next[index] && valueOf(next[index]),
    }));
}
