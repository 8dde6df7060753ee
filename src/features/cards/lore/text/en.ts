import { folk } from './en/folk';
import { glossary } from './en/glossary';
import { names } from './en/names';
import { ordinaryEvents } from './en/ordinaryEvents';
import { phrases } from './en/phrases';
import { riskyEvents } from './en/riskyEvents';

export const text = {
  ...names,
  ...folk,
  ...glossary,
  ...phrases,
  events: { ...ordinaryEvents, ...riskyEvents },
};
