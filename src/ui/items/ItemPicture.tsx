import type { ReactNode } from 'react';
import { itemDrawings } from '@/art/items';
import type { ItemId } from '@/core/items';
import { Picture } from '../pictures/Picture';
import { useItemText } from './useItemText';

interface ItemPictureProps {
  readonly item: ItemId;
  readonly size?: number;
  /** For a picture with no words beside it. */
  readonly named?: boolean;
}

export function ItemPicture({ item, size, named }: ItemPictureProps): ReactNode {
  const { name } = useItemText();
  return <Picture drawing={itemDrawings[item]} size={size} label={named ? name(item) : ''} />;
}
