export const ROD_IDS = ['hazel', 'birch', 'oak', 'sadko'] as const;
export const LURE_IDS = ['worm', 'fly', 'spoon', 'feather'] as const;
export const ROD_PARTS = ['line', 'drag', 'reel'] as const;
export const LURE_PARTS = ['bite', 'rare', 'big'] as const;

export type RodId = (typeof ROD_IDS)[number];
export type LureId = (typeof LURE_IDS)[number];
export type RodPart = (typeof ROD_PARTS)[number];
export type LurePart = (typeof LURE_PARTS)[number];
