type WithRussianPlurals<Key> = Key extends `${infer Stem}_other`
  ? `${Stem}_few` | `${Stem}_many` | Key
  : Key;

/** The keys of an English text, plus the two plural forms that only Russian has. */
export type Russian<English> = {
  readonly [Key in keyof English as WithRussianPlurals<Key>]: English[Key] extends string
    ? string
    : Russian<English[Key]>;
};
