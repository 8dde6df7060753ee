import { isOneOf } from '@/core/collections';
import { type Language, LANGUAGES } from '@/core/language';

export interface Query {
  readonly language?: Language;
  readonly seed?: string;
  readonly developer: boolean;
}

export function readQuery(search: string): Query {
  const parameters = new URLSearchParams(search);
  const language = parameters.get('lang')?.toLowerCase();
  return {
    language: isOneOf(LANGUAGES, language) ? language : undefined,
    seed: parameters.get('seed') ?? undefined,
    developer: parameters.has('dev'),
  };
}

/** `?lang=` outranks the saved choice, so it has to go when the player makes a new one. */
export function dropLanguageFromAddress(): void {
  const address = new URL(location.href);
  if (!address.searchParams.has('lang')) return;
  address.searchParams.delete('lang');
  history.replaceState(history.state, '', address);
}
