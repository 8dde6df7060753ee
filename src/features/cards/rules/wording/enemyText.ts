import { ENEMIES, knownEnemy } from '../../content/enemies/catalog';
import type { Move } from '../../content/enemies/define';
import type { EnemyId } from '../../content/ids';
import { triggerOf } from '../fight/powers';
import type { Power } from '../fight/state';
import { plainFigures } from '../queries/faces';
import type { Telegraph } from '../queries/timeline';
import { cardName } from './cardText';
import { joined, type Line, linesOf, type Lore, triggerText } from './lines';
import { type Described, relicText } from './roadText';

export function telegraphText(
  t: Lore,
  { move, figures, targets }: Telegraph,
): Described & { readonly lines: readonly Line[] } {
  const lines = targets.length > 0 ? linesOf(t, figures, move) : [];
  return { name: t(`moves.${move.name}`), lines, text: joined(lines) || t('enemy.skips') };
}

/** A move that is a cry brings its own stop, and takes no colon. */
export const moveLine = ({ name, text }: Described): string =>
  `${name}${name.endsWith('!') ? '' : ':'} ${text}`;

function moveText(t: Lore, move: Move): string {
  const lines = linesOf(t, plainFigures(move.entries), move);
  const text = moveLine({ name: t(`moves.${move.name}`), text: joined(lines) });
  return move.fallback ? t('enemy.fallback', { text, fallback: moveText(t, move.fallback) }) : text;
}

export interface EnemyText {
  readonly name: string;
  /** A hint at how to time one's cards against it. */
  readonly hint: string;
  readonly trait: string | undefined;
  readonly pattern: readonly { readonly wait: number; readonly text: string }[];
}

export function enemyText(t: Lore, id: EnemyId): EnemyText {
  const { trait, pattern } = ENEMIES[id];
  return {
    name: t(`enemies.${id}.name`),
    hint: t(`enemies.${id}.hint`),
    trait: trait && triggerText(t, trait, 'trait'),
    pattern: pattern.map((step) => ({ wait: step.wait, text: moveText(t, step) })),
  };
}

export const enemyAdvice = (t: Lore, id: EnemyId): string =>
  `${t(`enemies.${id}.name`)}. ${t(`enemies.${id}.hint`)}`;

function powerName(t: Lore, { source, id, upgraded }: Power): string {
  if (source === 'relic') return relicText(t, id).name;
  if (source === 'talent') return cardName(t, { template: id, upgraded });
  return source === 'fury' ? t('fury') : t(`enemies.${knownEnemy(id)}.name`);
}

export function powerText(t: Lore, power: Power): Described {
  const trigger = triggerOf(power);
  const voice = power.source === 'trait' ? 'trait' : 'hero';
  return { name: powerName(t, power), text: trigger ? triggerText(t, trigger, voice) : '' };
}
