const KEYS = ['crew.first', 'crew.second', 'crew.third'] as const;

/** The text key of a worker's name. */
export const workerKey = (worker: number): (typeof KEYS)[number] => KEYS[worker] ?? KEYS[0];
