import { folk } from './ru/folk';
import { glossary } from './ru/glossary';
import { names } from './ru/names';
import { ordinaryEvents } from './ru/ordinaryEvents';
import { phrases } from './ru/phrases';
import { riskyEvents } from './ru/riskyEvents';

export const text = {
  ...names,
  ...folk,
  ...glossary,
  ...phrases,
  events: { ...ordinaryEvents, ...riskyEvents },
};
