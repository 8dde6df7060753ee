import type { ReactNode } from 'react';
import { List } from '@/ui';
import { vignettes } from '../../art/vignettes';
import { isEnchantmentId } from '../../content/enchantments';
import { canEnchant } from '../../rules/copies';
import { enchantmentPrice } from '../../rules/run/prices';
import type { StageOf } from '../../rules/run/state';
import { EnchantmentRow } from '../compendium/EnchantmentRow';
import { Silver } from '../run/Silver';
import { useTable } from '../run/table';
import { useWords } from '../useWords';
import { CardPicker } from './CardPicker';
import { RoomPage } from './RoomPage';

export function Enchanter({ stage }: { readonly stage: StageOf<'enchanter'> }): ReactNode {
  const { t } = useWords();
  const { run } = useTable();
  const picker = (enchantment: string, index: number): ReactNode => (
    <CardPicker
      label={t('enchanter.enchant')}
      cards={run.deck.filter((card) => canEnchant(card, enchantment))}
      actionFor={(copy) => ({ type: 'enchant', index, copy })}
      changes={() => ({ enchantment })}
      price={<Silver amount={enchantmentPrice(run, enchantment)} />}
    />
  );

  return (
    <RoomPage
      title={t('rooms.enchanter.name')}
      picture={vignettes.enchanter}
      story={t('enchanter.story')}
    >
      <List>
        {stage.offers.map(
          (id, index) =>
            isEnchantmentId(id) && <EnchantmentRow key={id} id={id} action={picker(id, index)} />,
        )}
      </List>
    </RoomPage>
  );
}
