import type { ReactNode } from 'react';

export type PlaceId = 'mine' | 'world' | 'cards' | 'fishing';

export interface PlaceLink {
  readonly href: string;
  /** What waits there, in words. The sign shows a badge, and a screen reader hears the words. */
  readonly badge?: string;
}

interface TownScreenProps {
  readonly places: Readonly<Partial<Record<PlaceId, PlaceLink>>>;
  /** The app's own buttons: inventory, mail, settings. */
  readonly tools: ReactNode;
}

export function TownScreen({ places, tools }: TownScreenProps): ReactNode {
  return (
    <>
      <a href={places.mine?.href}>{places.mine?.badge}</a>
      {tools}
    </>
  );
}
