import { useTranslation } from 'react-i18next';
import type { Span } from '@/core/battles';
import { isOneOf } from '@/core/collections';
import { clamp } from '@/core/geometry';
import { RESOURCE_IDS } from '@/core/resources';
import { useFormat } from '@/ui';
import { CAMP_LEVELS } from '../content/camps';
import { NEIGHBOUR_IDS } from '../content/neighbours';
import type { Mark, Report } from '../rules/state';

const NAMED_COMMANDERS = ['ilya', 'alyosha', 'vasilisa'] as const;
/** Word joiners keep a range on one line. */
const UNBROKEN_DASH = '\u2060–\u2060';

interface Wording {
  readonly name: (mark: Pick<Mark, 'id' | 'kind' | 'level' | 'resource'>) => string;
  readonly neighbour: (id: string) => string;
  readonly outcome: (outcome: Report['outcome'], place: Mark) => string;
  readonly commander: (id: string) => string;
  /** In whole percents. Only a certainty is shown as 0% or 100%. */
  readonly chance: (share: number) => string;
  readonly span: (span: Span) => string;
  /** From thousandths: "−3.1%". */
  readonly luck: (luck: number) => string;
}

export function useWording(): Wording {
  const { t } = useTranslation('world');
  const format = useFormat();
  const neighbour = (id: string): string =>
    t(isOneOf(NEIGHBOUR_IDS, id) ? `neighbours.${id}` : 'names.town');

  return {
    neighbour,
    outcome: (outcome, { kind }) =>
      t(`outcomes.${outcome === 'empty' && kind !== 'camp' ? 'deserted' : outcome}`),
    name: ({ id, kind, level, resource }) => {
      if (kind === 'town') return neighbour(id);
      if (kind === 'camp')
        return t(`camps.level${CAMP_LEVELS.find((known) => known === level) ?? 1}`);
      return t(isOneOf(RESOURCE_IDS, resource) ? `points.${resource}` : `names.${kind}`);
    },
    commander: (id) => t(isOneOf(NAMED_COMMANDERS, id) ? `commanders.${id}` : 'attack.commander'),
    chance: (share) =>
      format.percent(share > 0 && share < 1 ? clamp(Math.round(share * 100), 1, 99) / 100 : share),
    span: ({ least, most }) =>
      least === most
        ? format.number(least)
        : format.number(least) + UNBROKEN_DASH + format.number(most),
    luck: (luck) => (luck < 0 ? '−' : '+') + format.percent(Math.abs(luck) / 1000),
  };
}
