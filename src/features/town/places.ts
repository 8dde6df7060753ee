/** The ways out of town. Each leads to one of the four games. */
export const PLACE_IDS = ['mine', 'world', 'cards', 'fishing'] as const;

export type PlaceId = (typeof PLACE_IDS)[number];
