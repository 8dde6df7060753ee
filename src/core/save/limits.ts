/** No save comes near these. They keep a wrong or a hostile file from hanging the page. */
export const LARGEST_SAVE = 5_000_000;
const DEEPEST_NESTING = 64;

export type Outline =
  { readonly kind: 'tooDeep' | 'unclosed' } | { readonly kind: 'closed'; readonly length: number };

/** Follows the brackets of the JSON value that `text` starts with, and builds nothing. */
export function outlineOf(text: string): Outline {
  let depth = 0;
  let isInString = false;
  for (let index = 0; index < text.length; index++) {
    const letter = text[index];
    if (isInString) {
      if (letter === '\\') index++;
      else isInString = letter !== '"';
    } else if (letter === '"') {
      isInString = true;
    } else if (letter === '{' || letter === '[') {
      if (++depth > DEEPEST_NESTING) return { kind: 'tooDeep' };
    } else if ((letter === '}' || letter === ']') && --depth <= 0) {
      return { kind: 'closed', length: index + 1 };
    }
  }
  return { kind: 'unclosed' };
}

/** The value, or `undefined` for text that is not JSON or is past the limits. */
export function parseJson(text: string): unknown {
  if (text.length > LARGEST_SAVE || outlineOf(text).kind === 'tooDeep') return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
