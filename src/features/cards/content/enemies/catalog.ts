import type { EnemyId } from '../ids';
import { BARRENS_ENEMIES } from './barrens';
import type { Enemy } from './define';
import { MIRE_ENEMIES } from './mire';
import { THICKET_ENEMIES } from './thicket';

export const ENEMIES: Readonly<Record<EnemyId, Enemy>> = {
  ...THICKET_ENEMIES,
  ...MIRE_ENEMIES,
  ...BARRENS_ENEMIES,
};

const isEnemyId = (id: string): id is EnemyId => Object.hasOwn(ENEMIES, id);

/** An enemy from another release fights, and is drawn, as a wolf. */
export const knownEnemy = (id: string): EnemyId => (isEnemyId(id) ? id : 'wolf');
