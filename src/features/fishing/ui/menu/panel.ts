/** `start` is the menu as it greets the player, and `pause` the same menu later. */
export type Panel =
  'start' | 'pause' | 'shop' | 'diary' | 'rewards' | 'aquarium' | 'help' | 'reset';
