/** In order. Each but the last names the action that the player is asked to take. */
export const TUTORIAL_STEPS = ['dig', 'collect', 'upgrade', 'plan', 'done'] as const;

export type TutorialStep = (typeof TUTORIAL_STEPS)[number];
