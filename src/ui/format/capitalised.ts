/** For a phrase that is written to go inside a sentence, where it has to begin one. */
export const capitalised = (phrase: string): string =>
  phrase.charAt(0).toUpperCase() + phrase.slice(1);
