import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { petDrawings } from '@/features/pets/art/pets';
import type { Gift } from '@/game/kingdom/gifts';
import { Picture, useToast } from '@/ui';
import { Delivery } from './Delivery';
import { useGiftLook } from './useGiftLook';

interface GiftToastProps {
  readonly gift: Gift;
  readonly onTold: () => void;
}

/** Toasts a gift when it is mounted. It is a component so that its pictures can be fetched late. */
export function GiftToast({ gift, onTold }: GiftToastProps): ReactNode {
  const toast = useToast();
  const look = useGiftLook(gift);

  const tell = useEffectEvent(() => {
    toast(look.words, {
      tone: 'gold',
      outlastsPage: true,
      picture: (
        <>
          {gift.pet && <Picture drawing={petDrawings[gift.pet]} size={36} />}
          <Picture drawing={look.picture} size={28} />
        </>
      ),
      detail: <Delivery look={look} amount={gift.amount} />,
    });
    onTold();
  });
  useEffect(() => tell(), []);

  return null;
}
