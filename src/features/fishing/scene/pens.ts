import type { Pen } from '@/stage/scene';
import type { scenerySheets } from '../art/scenerySheets';
import type { tackleSheet } from '../art/tackleSheet';

export type TackleName = keyof typeof tackleSheet;
export type TacklePen = Pen<TackleName>;
export type SceneryPen = Pen<keyof (typeof scenerySheets)['river']>;
