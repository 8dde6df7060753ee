import type { ReactNode } from 'react';
import { Meter, Picture, Popup, Row, Stack } from '@/ui';
import { portraitOf } from '../../art/figures';
import { knownEnemy } from '../../content/enemies/catalog';
import { type Fight, fighterAt, HERO } from '../../rules/fight/state';
import { telegraphsOf } from '../../rules/queries/timeline';
import { powerText } from '../../rules/wording/enemyText';
import { Glossary, termEntry } from '../card/Glossary';
import { EnemyHabits, EnemyHint } from '../compendium/EnemyHabits';
import { powerIcon } from '../icons/powers';
import { useWords } from '../useWords';
import { conditionsOf, describeStep } from './describe';
import { lookOf, nameOf } from './fighters';

interface FighterPopupProps {
  readonly fight: Fight;
  readonly who: number;
  readonly onClose: () => void;
}

export function FighterPopup({ fight, who, onClose }: FighterPopupProps): ReactNode {
  const words = useWords();
  const { t, lore } = words;
  const fighter = fighterAt(fight, who);
  const { hp, maxHp, block } = fighter;
  const telegraph = telegraphsOf(fight).find((next) => next.who === who);
  const powers = fight.powers.filter(({ owner, source }) => owner === who && source !== 'trait');
  const entries = [
    ...(block > 0 ? [termEntry(lore, 'block', block)] : []),
    ...conditionsOf(fighter).map(({ term, stacks }) => termEntry(lore, term, stacks)),
    ...powers.map((power) => ({ ...powerText(lore, power), icon: powerIcon(power) })),
  ];

  return (
    <Popup title={nameOf(lore, fight, who)} onClose={onClose}>
      <Stack>
        <Row align="center">
          <Picture drawing={portraitOf(lookOf(fight, who))} size={64} />
          <Stack gap={1} style={{ flex: 1 }}>
            <Meter
              captioned
              tone="red"
              label={t('hp')}
              value={hp}
              max={maxHp}
              valueText={`${hp}/${maxHp}`}
            />
            {telegraph && <strong>{describeStep(words, telegraph)}</strong>}
          </Stack>
        </Row>
        <Glossary entries={entries} />
        {who !== HERO && <EnemyHint id={knownEnemy(fighter.id)} />}
        {who !== HERO && <EnemyHabits id={knownEnemy(fighter.id)} step={fighter.step} />}
      </Stack>
    </Popup>
  );
}
