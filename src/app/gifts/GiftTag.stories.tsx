import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { visitOf } from '@/app/stories';
import type { Gift } from '@/game/kingdom/gifts';
import { Hud, Stack } from '@/ui';
import { GiftTag } from './GiftTag';

export default { title: 'App/Gifts' } satisfies Meta;

const GIFTS: readonly Gift[] = [
  { type: 'mineCoins', amount: 4 },
  { type: 'fishingCoins', amount: 21, pet: 'fox' },
  { type: 'resource', resource: 'food', amount: 6 },
  { type: 'production', resource: 'metal', amount: 3 },
  { type: 'commander', hero: 'vasilisa', amount: 15 },
  { type: 'upgrades', amount: 2 },
  { type: 'bait', amount: 1 },
  { type: 'shortcut', march: 1, amount: 40_000, pet: 'horse' },
];

const onGone = fn();

export const EveryKind: StoryObj = {
  render: () => (
    <Hud
      topStart={
        <Stack gap={1}>
          {GIFTS.map((gift, id) => (
            <GiftTag key={gift.type} id={id} gift={gift} onGone={onGone} />
          ))}
        </Stack>
      }
    />
  ),
  play: async (context) => {
    const { t } = visitOf(context).texts;
    for (const words of [
      t('gifts:coins', { count: 21 }),
      t('gifts:total', { place: t('gifts:to.town'), total: 260 }),
      t('gifts:commander', { name: t('gifts:heroes.vasilisa'), percent: 15 }),
    ])
      await expect(context.canvasElement).toHaveTextContent(words);
  },
};
