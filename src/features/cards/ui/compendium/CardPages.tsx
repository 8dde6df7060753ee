import { type ReactNode, useState } from 'react';
import { keysOf } from '@/core/collections';
import { Choice, Stack, Switch } from '@/ui';
import { CARD_FAMILIES, type CardFamily } from '../../content/cards/catalog';
import { sampleOf } from '../../rules/copies';
import { CardGrid } from '../card/CardGrid';
import { useWords } from '../useWords';
import { Met } from './Met';

export function CardPages(): ReactNode {
  const { t } = useWords();
  const [family, setFamily] = useState<CardFamily>('ilya');
  const [upgraded, setUpgraded] = useState(false);
  return (
    <Stack gap={2}>
      <Choice
        label={t('compendium.whose')}
        options={keysOf(CARD_FAMILIES).map((value) => ({ value, label: t(`families.${value}`) }))}
        value={family}
        onChange={setFamily}
      />
      <Switch label={t('compendium.upgraded')} checked={upgraded} onChange={setUpgraded} />
      <CardGrid
        label={t(`families.${family}`)}
        cards={CARD_FAMILIES[family].map((id) => sampleOf(id, upgraded && family !== 'curse'))}
        below={({ template }) => <Met kind="cards" id={template} />}
      />
    </Stack>
  );
}
