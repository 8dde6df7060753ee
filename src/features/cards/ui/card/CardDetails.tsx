import type { ReactNode } from 'react';
import { Popup, Stack } from '@/ui';
import { isEnchantmentId } from '../../content/enchantments';
import { canUpgrade } from '../../rules/copies';
import { type CardFace, faceOf } from '../../rules/queries/faces';
import { cardName, kindOf, termsOf } from '../../rules/wording/cardText';
import { enchantmentText } from '../../rules/wording/roadText';
import { ENCHANTMENT_ICONS } from '../icons/enchantments';
import { useWords } from '../useWords';
import { CardChange } from './CardChange';
import { Glossary, termEntry } from './Glossary';

interface CardDetailsProps {
  readonly face: CardFace;
  readonly onClose: () => void;
}

/** A card beside its upgrade, with every word on it explained. */
export function CardDetails({ face, onClose }: CardDetailsProps): ReactNode {
  const { lore } = useWords();
  const { copy, rules } = face;
  const terms = (['cast', 'delay', ...termsOf(rules)] as const).map((term) =>
    termEntry(lore, term),
  );
  const enchantment = isEnchantmentId(copy.enchantment)
    ? [{ ...enchantmentText(lore, copy.enchantment), icon: ENCHANTMENT_ICONS[copy.enchantment] }]
    : [];
  // The upgrade has its printed numbers. Beside a card swollen by Strength it would look the weaker.
  const upgrade = canUpgrade(copy) ? faceOf({ ...copy, upgraded: true }) : undefined;

  return (
    <Popup title={cardName(lore, copy)} onClose={onClose}>
      <Stack align="center" gap={2}>
        <CardChange before={upgrade ? faceOf(copy) : face} after={upgrade} />
        <strong>{kindOf(lore, rules).join(' · ')}</strong>
        <Glossary entries={[...enchantment, ...terms]} />
      </Stack>
    </Popup>
  );
}
