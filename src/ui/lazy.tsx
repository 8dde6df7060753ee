import { type ComponentType, lazy, type ReactNode, Suspense, useState } from 'react';
import { Awaiting } from './feedback/Awaiting';

type Load<Props> = () => Promise<ComponentType<Props>>;

/** Asking for all of them in one go is a long task. */
const AT_ONCE = 4;

const unfetched: (() => Promise<unknown>)[] = [];
let fetching = Promise.resolve();

/**
 * A component in a script of its own, for which the nearest `Suspense` waits: a screen or a scene.
 * With `ahead`, `fetchLazyParts` gets it before it is needed.
 */
export function lazyPart<Props extends object>(
  load: Load<Props>,
  { ahead = false } = {},
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  const get: Load<Props> = async () => (loaded = await load());
  const Awaited = lazy(async () => ({ default: await get() }));
  if (ahead) unfetched.push(get);

  // `lazy` suspends even for a script that has arrived, and React then holds it back for 300 ms.
  return function LazyPart(props): ReactNode {
    const [Part] = useState<ComponentType<Props>>(() => loaded ?? Awaited);
    return <Part {...props} />;
  };
}

/**
 * A part that the first picture can do without, such as a popup. It is fetched ahead, and hides
 * nothing else if it has to wait for its script or its texts. The wait is shown, unless the part
 * is `unasked`: the player has not tapped for it.
 */
export function deferred<Props extends object>(
  load: Load<Props>,
  { unasked = false } = {},
): ComponentType<Props> {
  const Part = lazyPart(load, { ahead: true });
  return function Deferred(props): ReactNode {
    return (
      <Suspense fallback={!unasked && <Awaiting />}>
        <Part {...props} />
      </Suspense>
    );
  };
}

async function fetchUnfetched(): Promise<void> {
  // A part may have parts of its own. One that fails says so when it is shown.
  while (unfetched.length > 0)
    await Promise.allSettled(unfetched.splice(0, AT_ONCE).map((get) => get()));
}

/** Fetches ahead for the screens that have been opened so far. */
export const fetchLazyParts = (): Promise<void> => (fetching = fetching.then(fetchUnfetched));
