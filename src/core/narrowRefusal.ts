import { type Refusal, refuse, type Result } from './result';

const hasCode = <Why extends Refusal, Code extends Why['code']>(
  refusal: Why,
  codes: readonly Code[],
): refusal is Extract<Why, { code: Code }> => codes.some((code) => code === refusal.code);

/** Narrows a reducer's answer to the refusals that a contract promises. Any other is a bug. */
export function narrowRefusal<Why extends Refusal, Code extends Why['code']>(
  result: Result<Why>,
  codes: readonly Code[],
): Result<Extract<Why, { code: Code }>> {
  if (result.ok) return result;
  if (hasCode(result.refusal, codes)) return refuse(result.refusal);
  throw new Error(`Unexpected refusal: ${result.refusal.code}`);
}
