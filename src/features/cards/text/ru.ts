import { fight } from './ru/fight';
import { menu } from './ru/menu';
import { road } from './ru/road';

export const text = { ...menu, ...road, ...fight };
