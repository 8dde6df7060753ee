import type { Features } from './features';

/** Everything that flows from one feature to another. */
export function linkFeatures({ inventory, mail }: Features): void {
  mail.links.on('claimed', ({ items }) => inventory.dispatch({ type: 'add', items }));

  inventory.links.on('safeOpened', ({ payout, interestPercent }) =>
    mail.dispatch({
      type: 'deliver',
      letter: { kind: 'safeOpened', figures: { interestPercent }, items: payout },
    }),
  );
}
