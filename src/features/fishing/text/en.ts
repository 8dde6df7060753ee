import { names } from './names.en';

export const text = { ...names } as const;
