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
  /** The one that the cat suggests, which is brought into sight. */
  readonly isNext?: boolean;
  readonly onGo: Go;
  readonly children?: ReactNode;
}

const bringIntoSight = (row: HTMLElement | null): void => row?.scrollIntoView({ block: 'nearest' });

export function ErrandRow({ errand, title, isNext, onGo, children }: ErrandRowProps): ReactNode {
  const tale = useTale();
  const obstacle = useLive(() => (errand.status === 'open' ? tale.obstacleTo(errand) : undefined));
  const shown = { ...errand, obstacle };
  return (
    <ListRow
      ref={isNext ? bringIntoSight : undefined}
      highlighted={errand.status === 'ready'}
      picture={<Icon shape={PLACE_EMBLEMS[errand.place]} />}
      title={
        <>
          {title} <Numeral>{errand.status === 'open' && tallyOf(errand)}</Numeral>
        </>
      }
      note={<Prizes reward={errand.reward} />}
      action={<ErrandButton errand={shown} onGo={onGo} />}
      below={children}
    />
  );
}
