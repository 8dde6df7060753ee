import { fight } from './en/fight';
import { menu } from './en/menu';
import { road } from './en/road';

export const text = { ...menu, ...road, ...fight };
