import type { Features } from './features';

/** Items, letters and resets that pass between features. Rewards are in `kingdom/flows.ts`. */
export function linkFeatures({ inventory, mail, mine, pets, town, world }: Features): void {
  mine.links.on('dropCollected', ({ drop: { reward, amount } }) => {
    if (reward !== 'coins') inventory.dispatch({ type: 'add', items: { [reward]: amount } });
  });

  mine.links.on('seasonEnded', ({ season, coins, depth, items }) => {
    const figures = { season, coins, depth };
    // What still lay on the ground for the safe goes in before it opens.
    const { safeGems, safeGold, ...mailed } = items;
    if (safeGems) inventory.dispatch({ type: 'add', items: { safeGems } });
    if (safeGold) inventory.dispatch({ type: 'add', items: { safeGold } });
    mail.dispatch({ type: 'deliver', letter: { kind: 'seasonEnded', figures, items: mailed } });
    inventory.dispatch({ type: 'openSafes' });
  });

  mail.links.on('claimed', ({ items }) => inventory.dispatch({ type: 'add', items }));

  inventory.links.on('safeOpened', ({ payout, interestPercent }) =>
    mail.dispatch({
      type: 'deliver',
      letter: { kind: 'safeOpened', figures: { interestPercent }, items: payout },
    }),
  );

  pets.links.on('bonesFound', ({ bones }) =>
    inventory.dispatch({ type: 'add', items: { petBones: bones } }),
  );

  town.links.on('orderCancelled', ({ blueprint }) => {
    if (blueprint) inventory.dispatch({ type: 'add', items: { [blueprint]: 1 } });
  });
  town.links.on('townReset', () => world.dispatch({ type: 'reset' }));
  world.links.on('gemsBrought', ({ gems }) => inventory.dispatch({ type: 'add', items: { gems } }));
}
