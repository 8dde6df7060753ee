import { MINUTE, SECOND } from '@/core/time/units';

/**
 * `hang` never settles. With `loseAnswer` the server does the work, and then it never settles. With
 * `slowAnswer` the work is done at once and reported late; with `slowCall` it is done late.
 */
export type Fault = 'reject' | 'throw' | 'hang' | 'loseAnswer' | 'slowAnswer' | 'slowCall';

const delay = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 4 * SECOND));

const FIVE_MINUTES = 5 * MINUTE;

/** Whose allowance a call uses, how many calls that has, and over how long. */
const QUOTAS: Readonly<Record<string, readonly [string, number, number]>> = {
  getPlayer: ['player', 20, FIVE_MINUTES],
  getData: ['data', 100, FIVE_MINUTES],
  setData: ['data', 100, FIVE_MINUTES],
  getEntries: ['entries', 20, FIVE_MINUTES],
  getPlayerEntry: ['entry', 60, FIVE_MINUTES],
  setScore: ['score', 1, SECOND],
};

/** The way from the fake SDK to its server, and all that can go wrong on it. */
export interface Wire {
  /** The name of every call, in order. */
  readonly calls: string[];
  /** Each documented rule that the game has broken. It should stay empty. */
  readonly breaches: string[];
  readonly faults: Record<string, Fault | undefined>;
  readonly send: <Value>(name: string, work: () => Value | Promise<Value>) => Promise<Value>;
  /** Notes a broken rule, and fails the call as the portal would. */
  readonly breach: (rule: string) => never;
}

export const never = new Promise<never>(() => undefined);

export function createWire(faults: Wire['faults']): Wire {
  const calls: string[] = [];
  const breaches: string[] = [];
  const used = new Map<string, number[]>();

  function breach(rule: string): never {
    breaches.push(rule);
    throw new Error(rule);
  }

  function spendQuota(name: string): void {
    const quota = QUOTAS[name];
    if (!quota) return;
    const [allowance, most, period] = quota;
    const recent = (used.get(allowance) ?? []).filter((at) => Date.now() - at < period);
    if (recent.length >= most) breach(`${name} is called too often`);
    used.set(allowance, [...recent, Date.now()]);
  }

  async function answer<Value>(name: string, work: () => Value | Promise<Value>): Promise<Value> {
    spendQuota(name);
    const fault = faults[name];
    if (fault === 'reject') throw new Error(`${name} failed`);
    if (fault === 'hang') return never;
    if (fault === 'slowCall') await delay();
    const value = await work();
    if (fault === 'slowAnswer') await delay();
    return fault === 'loseAnswer' ? never : value;
  }

  return {
    calls,
    breaches,
    faults,
    breach,
    send: (name, work) => {
      calls.push(name);
      if (faults[name] === 'throw') throw new Error(`${name} failed`);
      return answer(name, work);
    },
  };
}
