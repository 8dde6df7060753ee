import { listen } from './page';

const NAME = 'thrice-nine.tab';

/** How long the holder gets to let go, as a page that is being reloaded does. */
const RELEASE_MS = 600;
/** How long it gets to answer a message, which a busy tab is slow to read. */
const ANSWER_MS = 2500;

/** The right to write the save, which one tab has at a time. */
export interface TabLock {
  readonly isHeld: boolean;
  /** Settles when another tab takes a held lock, or when one that was not held comes free. */
  readonly changed: Promise<void>;
  readonly release: () => void;
}

interface Signal {
  readonly fired: Promise<void>;
  readonly fire: () => void;
}

function createSignal(): Signal {
  let fire = (): void => undefined;
  const fired = new Promise<void>((resolve) => (fire = resolve));
  return { fired, fire };
}

const patience = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

async function claimWebLock(steal: boolean): Promise<TabLock> {
  const [granted, stolen, released] = [createSignal(), createSignal(), createSignal()];
  const queue = new AbortController();
  const request = navigator.locks.request(
    NAME,
    steal ? { steal } : { signal: queue.signal },
    () => {
      granted.fire();
      return released.fired;
    },
  );
  request.catch(() => queue.signal.aborted || stolen.fire());
  const release = (): void => {
    queue.abort();
    released.fire();
  };

  // A slow device may take longer than our patience to grant a lock that nobody holds.
  const isFree = steal || !(await navigator.locks.query()).held?.some(({ name }) => name === NAME);
  const isHeld = await Promise.race([
    granted.fired.then(() => true),
    isFree ? request.then(() => false) : patience(RELEASE_MS).then(() => false),
  ]);
  return { isHeld, changed: isHeld ? stolen.fired : granted.fired, release };
}

/**
 * Without Web Locks, tabs talk through one key of the storage. The holder leaves its mark there
 * and answers whoever asks, so a mark left by a crash costs only a short wait.
 */
async function claimByMessage(steal: boolean): Promise<TabLock> {
  const say = (word: 'ask' | 'mine' | 'take'): void =>
    localStorage.setItem(NAME, `${word} ${Math.random()}`);
  const [answered, taken, freed] = [createSignal(), createSignal(), createSignal()];
  let isHeld = false;
  const stopListening = listen(window, 'storage', (event) => {
    if (!(event instanceof StorageEvent) || event.key !== NAME) return;
    const word = event.newValue?.split(' ')[0];
    if (word === undefined) freed.fire();
    if (word === 'mine') answered.fire();
    if (word === 'ask' && isHeld) say('mine');
    if (word === 'take' && isHeld) {
      isHeld = false;
      taken.fire();
    }
  });

  isHeld = steal || localStorage.getItem(NAME) === null;
  if (!isHeld) {
    say('ask');
    isHeld = await Promise.race([
      answered.fired.then(() => false),
      patience(ANSWER_MS).then(() => true),
    ]);
  }
  if (isHeld) say('take');
  return {
    isHeld,
    changed: isHeld ? taken.fired : freed.fired,
    release: () => {
      stopListening();
      if (isHeld) localStorage.removeItem(NAME);
    },
  };
}

/** Where neither way works the game still plays: each write first checks that the save is its own. */
const NO_LOCK: TabLock = { isHeld: true, changed: createSignal().fired, release: () => undefined };

export const claimTabLock = (steal: boolean): Promise<TabLock> =>
  claimWebLock(steal)
    .catch(() => claimByMessage(steal))
    .catch(() => NO_LOCK);
