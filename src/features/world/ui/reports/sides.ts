import type { BattleResult, SideResult } from '@/core/battles';
import type { Mark, Report } from '../../rules/state';

export const placeOf = (report: Report): Mark =>
  report.kind === 'raid' ? report.from : report.target;

/** The player attacks on a march, and defends in a raid. */
export const sidesOf = (
  { kind }: Report,
  { attacker, defender }: BattleResult,
): { readonly ours: SideResult; readonly theirs: SideResult } =>
  kind === 'raid' ? { ours: defender, theirs: attacker } : { ours: attacker, theirs: defender };
