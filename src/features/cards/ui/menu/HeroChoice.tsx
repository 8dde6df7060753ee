import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { isOneOf } from '@/core/collections';
import { Picture, Stack, Title } from '@/ui';
import { useSound } from '@/ui/services';
import { figureOf } from '../../art/figures';
import { HEROES } from '../../content/heroes';
import { HERO_IDS, type HeroId } from '../../content/ids';
import { relicText } from '../../rules/wording/roadText';
import { useCardsState } from '../context';
import { cardSounds } from '../sounds';
import { useWords } from '../useWords';
import styles from './ForestEdge.module.css';

interface HeroChoiceProps {
  readonly value: HeroId;
  readonly onChange: (hero: HeroId) => void;
}

export function HeroChoice({ value, onChange }: HeroChoiceProps): ReactNode {
  const { t, lore } = useWords();
  const play = useSound();
  const { runs, wins, mostLands, bestSpoils } = useCardsState((state) => state.records);
  const { hp, relic } = HEROES[value];
  const records = [
    runs[value] && t('menu.record', { runs: runs[value], wins: wins[value] ?? 0 }),
    mostLands[value] && t('menu.mostLands', { lands: mostLands[value] }),
    bestSpoils[value] && t('menu.bestSpoils', { spoils: bestSpoils[value] }),
  ].filter(Boolean);

  function choose(id: string): void {
    play(cardSounds.block);
    if (isOneOf(HERO_IDS, id)) onChange(id);
  }

  return (
    <Stack gap={2} className={styles.heroes}>
      <RadioGroup.Root
        className={styles.niches}
        aria-label={t('menu.hero')}
        value={value}
        onValueChange={choose}
      >
        {HERO_IDS.map((id) => (
          <RadioGroup.Item
            key={id}
            value={id}
            className={styles.niche}
            aria-label={lore(`heroes.${id}.name`)}
          >
            <Picture drawing={figureOf(id)} size={240} />
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
      <Title size="small">{lore(`heroes.${value}.name`)}</Title>
      <p>{lore(`heroes.${value}.style`)}</p>
      <p className={styles.note}>{t('menu.heroFacts', { hp, ...relicText(lore, relic) })}</p>
      {records.length > 0 && <p className={styles.note}>{records.join(' ')}</p>}
    </Stack>
  );
}
