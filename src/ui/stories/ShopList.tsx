import type { ReactNode } from 'react';
import warPick from '~icons/game-icons/war-pick';
import { mineCoin, mineCoinPile } from '@/art/items';
import { Button, Icon, List, ListRow, Picture } from '..';
import { words } from './words';

export function ShopList(): ReactNode {
  return (
    <List label={words().shop}>
      <ListRow
        picture={<Icon shape={warPick} />}
        title={words().pick}
        note={words().pickNote}
        action={
          <Button
            size="small"
            variant="gold"
            price={
              <>
                <Picture drawing={mineCoin} size={22} />
                340
              </>
            }
          >
            {words().buy}
          </Button>
        }
      />
      <ListRow
        picture={<Picture drawing={mineCoinPile} />}
        title={words().chest}
        note={words().chestNote}
        action={
          <Button size="small" refusal={words().tooPoor}>
            {words().buy}
          </Button>
        }
      />
    </List>
  );
}
