/** The hero, or an enemy by its place from the left, counted from 0. */
export type Who = 'hero' | number;

/** What the UI asks the scene to show as it plays a fight's events back. */
export type Cue =
  /** Winds up and strikes: the blow lands about 0.2 s in. */
  | { readonly type: 'lunge'; readonly who: Who }
  | { readonly type: 'cast'; readonly who: Who }
  /** `amount` is the HP lost; with 0 the blow glances off a shield. */
  | { readonly type: 'hit'; readonly who: Who; readonly amount: number }
  | { readonly type: 'block'; readonly who: Who }
  | { readonly type: 'heal'; readonly who: Who }
  | { readonly type: 'effect'; readonly who: Who; readonly harmful: boolean }
  | { readonly type: 'stagger'; readonly who: Who }
  /** `who` is the enemy whose action was parried. */
  | { readonly type: 'parry'; readonly who: Who }
  | { readonly type: 'fall'; readonly who: Who }
  | { readonly type: 'fizzle'; readonly who: Who };
