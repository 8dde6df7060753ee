import type { i18n } from 'i18next';
import { screen, userEvent, within } from 'storybook/test';
import { type StoryContext, type StoryVisit, visitOf } from './storyVisit';

interface Search {
  /** A button, unless given. */
  readonly role?: string;
  /** The topmost popup, or the page if there is none, unless given. */
  readonly inside?: HTMLElement;
}

/** A story's visit, with the hands to play it. Controls are found by the start of their name. */
export interface Player extends StoryVisit {
  readonly t: i18n['t'];
  readonly find: (name: string, search?: Search) => Promise<HTMLElement>;
  readonly press: (name: string, search?: Search) => Promise<void>;
  /** Types keys into a slider. */
  readonly slide: (name: string, keys: string) => Promise<void>;
}

export const dialog = (): HTMLElement => screen.getByRole('dialog');

/** The value beside a label in the open popup's facts. */
export const fact = (label: string): Element | null =>
  within(dialog()).getByText(label, { selector: 'dt' }).nextElementSibling;

// A selector, because a search by role is slow on a page full of cards.
const topmost = (): HTMLElement =>
  [...document.querySelectorAll<HTMLElement>('[role=dialog]')].at(-1) ?? document.body;

async function find(
  name: string,
  { role = 'button', inside = topmost() }: Search = {},
): Promise<HTMLElement> {
  const [first] = await within(inside).findAllByRole(role, {
    name: (found) => found.startsWith(name),
  });
  if (!first) throw new Error(`There is no ${role} named ${name}`);
  return first;
}

export function playerOf(context: StoryContext): Player {
  const visit = visitOf(context);
  return {
    ...visit,
    t: visit.texts.t,
    find,
    press: async (name, search) => userEvent.click(await find(name, search)),
    slide: async (name, keys) => {
      (await find(name, { role: 'slider' })).focus();
      await userEvent.keyboard(keys);
    },
  };
}
