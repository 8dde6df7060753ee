/** The site that hosts the game, as far as the game needs to know it. */
export interface Portal {
  /** The locale that the portal asks for, if it has a say. */
  readonly locale: () => string | undefined;
}

export const standAlonePortal: Portal = { locale: () => undefined };
