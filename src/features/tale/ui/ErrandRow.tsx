import type { ReactNode } from 'react';
import { Icon, ListRow, Numeral } from '@/ui';
import { PLACE_EMBLEMS } from '@/ui/pictures/placeEmblems';
import { useLive } from '@/ui/services';
import type { Step } from '../rules/steps';
import type { Task } from '../rules/tasks';
import { useTale } from './context';
import { ErrandButton, type Go } from './ErrandButton';
import { Prizes } from './Prizes';
import { tallyOf } from './useSuggestion';

interface ErrandRowProps {
  readonly errand: Step | Task;
  readonly title: string;
  readonly onGo: Go;
  readonly children?: ReactNode;
}

export function ErrandRow({ errand, title, onGo, children }: ErrandRowProps): ReactNode {
  const tale = useTale();
  const obstacle = useLive(() => (errand.status === 'open' ? tale.obstacleTo(errand) : undefined));
  const shown = { ...errand, obstacle };
  return (
    <ListRow
      highlighted={errand.status === 'ready'}
      picture={<Icon shape={PLACE_EMBLEMS[errand.place]} />}
      title={
        <>
          {title} <Numeral>{errand.status === 'open' && tallyOf(errand)}</Numeral>
        </>
      }
      note={<Prizes reward={errand.reward} />}
      action={<ErrandButton errand={shown} onGo={onGo} />}
    >
      {children}
    </ListRow>
  );
}
