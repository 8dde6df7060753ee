export const FIRST_SLOTS = 6;

/** The seventh slot to the twelfth. */
export const SLOT_PRICES = [1500, 4000, 10_000, 25_000, 50_000, 100_000] as const;
