import type { ReactNode } from 'react';
import { ListRow } from '@/ui';
import type { EnchantmentId } from '../../content/enchantments';
import { enchantmentText } from '../../rules/wording/roadText';
import { ENCHANTMENT_ICONS } from '../icons/enchantments';
import { Medallion } from '../run/Medallion';
import { useWords } from '../useWords';

interface EnchantmentRowProps {
  readonly id: EnchantmentId;
  readonly action: ReactNode;
}

export function EnchantmentRow({ id, action }: EnchantmentRowProps): ReactNode {
  const { name, text, fits } = enchantmentText(useWords().lore, id);
  return (
    <ListRow
      picture={<Medallion shape={ENCHANTMENT_ICONS[id]} />}
      title={name}
      note={`${text}. ${fits}.`}
      action={action}
    />
  );
}
