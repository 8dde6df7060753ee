export const STYLE_IDS = ['steady', 'darter', 'diver', 'leaper', 'trickster'] as const;

export type StyleId = (typeof STYLE_IDS)[number];
