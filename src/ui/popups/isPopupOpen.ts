/** Whoever opened it: a game, or the shell around it. */
export const isPopupOpen = (): boolean => document.querySelector('[role="dialog"]') !== null;
