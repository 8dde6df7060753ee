/** Why the rules said no. The UI translates the code; other fields fill in the wording. */
export interface Refusal {
  readonly code: string;
}

export interface Refused<Why extends Refusal> {
  readonly ok: false;
  readonly refusal: Why;
}

export type Result<Why extends Refusal = Refusal, Value = void> =
  { readonly ok: true; readonly value: Value } | Refused<Why>;

export const done: Result<never> = { ok: true, value: undefined };

export const succeed = <Value>(value: Value): Result<never, Value> => ({ ok: true, value });

export const refuse = <const Why extends Refusal>(refusal: Why): Refused<Why> => ({
  ok: false,
  refusal,
});

/** The value of an action that a test, a scenario or a bot counts on. A refusal there is a bug. */
export function must<Value>(result: Result<Refusal, Value>, what = 'An action'): Value {
  if (!result.ok) throw new Error(`${what} was refused: ${JSON.stringify(result.refusal)}`);
  return result.value;
}
