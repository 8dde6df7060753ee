import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Bundle } from '@/core/items';
import { VisuallyHidden } from '@/ui';
import { jobsSinceLook } from '../rules/queries/progress';
import { BetweenSeasons } from './BetweenSeasons';
import { useMineState } from './context';
import { Diggings } from './Diggings';
import { Absence } from './popups/Absence';
import { useWatching } from './popups/useWatching';

interface MineScreenProps {
  /** What the inventory holds: the mine offers tools and spends gems. */
  readonly stock: Bundle;
  readonly exit: ReactNode;
  /** The app's own buttons. */
  readonly tools: ReactNode;
}

export function MineScreen({ stock, exit, tools }: MineScreenProps): ReactNode {
  const { t } = useTranslation('mine');
  const season = useMineState((state) => state.season);
  const hasMissedJobs = useMineState((state) => jobsSinceLook(state) > 0);
  const place = season ? `${season.number}.${season.arena.number}` : undefined;
  useWatching();

  // The button that leads to another arena or season goes with the old one, and so would the focus.
  const heading = useRef<HTMLHeadingElement>(null);
  const placeBefore = useRef(place);
  useEffect(() => {
    if (place !== placeBefore.current && document.activeElement === document.body) {
      heading.current?.focus({ preventScroll: true, focusVisible: false });
    }
    placeBefore.current = place;
  }, [place]);

  return (
    <>
      <h1 ref={heading} tabIndex={-1}>
        <VisuallyHidden>{t('title')}</VisuallyHidden>
      </h1>
      {hasMissedJobs && <Absence />}
      {season ? (
        <Diggings key={place} season={season} stock={stock} exit={exit} tools={tools} />
      ) : (
        <BetweenSeasons exit={exit} />
      )}
    </>
  );
}
