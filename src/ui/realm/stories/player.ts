import type { i18n } from 'i18next';
import { screen, userEvent, within } from 'storybook/test';
import { visitOf } from '@/app/stories';

interface Player extends ReturnType<typeof visitOf> {
  readonly t: i18n['t'];
  /** The first control whose name starts so, in the topmost popup if there is one. */
  readonly find: (name: string, role?: string) => Promise<HTMLElement>;
  readonly press: (name: string, role?: string) => Promise<void>;
  /** Types keys into the slider of this name. */
  readonly slide: (name: string, keys: string) => Promise<void>;
}

export const dialog = (): HTMLElement => screen.getByRole('dialog');

/** The value beside a label in the topmost popup's facts. */
export const fact = (label: string): Element | null =>
  within(dialog()).getByText(label, { selector: 'dt' }).nextElementSibling;

export function playerOf(context: Parameters<typeof visitOf>[0]): Player {
  const visit = visitOf(context);

  async function find(name: string, role = 'button'): Promise<HTMLElement> {
    const scope = within(screen.queryByRole('dialog') ?? document.body);
    const [first] = await scope.findAllByRole(role, { name: (found) => found.startsWith(name) });
    if (!first) throw new Error(`There is no ${role} named ${name}`);
    return first;
  }

  return {
    ...visit,
    t: visit.texts.t,
    find,
    press: async (name, role) => userEvent.click(await find(name, role)),
    slide: async (name, keys) => {
      (await find(name, 'slider')).focus();
      await userEvent.keyboard(keys);
    },
  };
}
