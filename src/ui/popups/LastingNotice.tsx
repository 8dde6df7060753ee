import { createContext, type ReactNode, use, useId, useLayoutEffect } from 'react';
import { type Join, nowhere, useLine } from './useLine';

type Notice = (place: 'page' | 'popup') => ReactNode;

const JoinPopups = createContext<Join>(nowhere);
const Carried = createContext<{ readonly by?: string; readonly notice?: Notice }>({});

interface LastingNoticeProps {
  readonly notice: Notice;
  readonly children: ReactNode;
}

/** A popup shuts out the page behind it, so the uppermost one carries the notice while it is open. */
export function LastingNotice({ notice, children }: LastingNoticeProps): ReactNode {
  const [popups, join] = useLine();
  const by = popups.at(-1);
  return (
    <JoinPopups value={join}>
      <Carried value={{ by, notice }}>{children}</Carried>
      {by === undefined && notice('page')}
    </JoinPopups>
  );
}

/** Where a popup shows the lasting notice. */
export function CarriedNotice(): ReactNode {
  const id = useId();
  const join = use(JoinPopups);
  useLayoutEffect(() => join(id), [join, id]);
  const { by, notice } = use(Carried);
  return by === id && notice?.('popup');
}
