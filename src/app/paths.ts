export const paths = {
  town: '/',
  mine: '/mine',
  world: '/world',
  cards: '/cards',
  fishing: '/fishing',
  settings: '/settings',
} as const;

export const hrefOf = (route: keyof typeof paths): string => `#${paths[route]}`;

export function goTo(route: keyof typeof paths): void {
  location.hash = paths[route];
}
