import type { i18n } from 'i18next';
import { screen, userEvent, within } from 'storybook/test';
import { visitOf } from '@/app/stories';
import type { FishingState } from '../../../rules/state';

interface Shopper extends ReturnType<typeof visitOf> {
  readonly t: i18n['t'];
  readonly state: () => FishingState;
  readonly card: (name: string) => Promise<HTMLElement>;
  /** Presses the button whose name starts so. */
  readonly press: (name: string, scope?: HTMLElement) => Promise<void>;
}

/** What the stories of the shop and the aquarium play with. */
export function shopperOf(context: Parameters<typeof visitOf>[0]): Shopper {
  const visit = visitOf(context);
  return {
    ...visit,
    t: visit.texts.t,
    state: visit.game.fishing.store.getState,
    card: (name) => screen.findByRole('listitem', { name }),
    press: async (name, scope = document.body) =>
      userEvent.click(
        await within(scope).findByRole('button', { name: (found) => found.startsWith(name) }),
      ),
  };
}
