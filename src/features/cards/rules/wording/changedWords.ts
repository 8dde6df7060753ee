interface Word {
  readonly text: string;
  readonly isChanged: boolean;
}

/** Cut so that the pieces join into the phrase again, and a number stands alone. */
const wordsOf = (phrase: string): string[] => phrase.split(/(\s+|[+−]?\d+)/).filter(Boolean);

/** A phrase in pieces, each saying whether it is new beside the phrase that it replaces. */
export function changedWords(phrase: string, earlier: string): Word[] {
  const [words, known] = [wordsOf(phrase), wordsOf(earlier)];
  const isAligned = words.length === known.length;
  return words.map((text, index) => ({
    text,
    isChanged: isAligned ? text !== known[index] : !known.includes(text),
  }));
}
