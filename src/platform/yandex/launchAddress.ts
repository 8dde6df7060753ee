/**
 * The portal opens the game at `#origin=…&app-id=…`, which the first route would wipe out, and the
 * SDK would miss after a reload. It reads the query as well as the hash, so they move there.
 */
export function withHashFreed(href: string): string {
  const address = new URL(href);
  const launch = address.hash.slice(1);
  if (launch.startsWith('/') || !launch.includes('=')) return href;
  address.search = [address.search.slice(1), launch].filter(Boolean).join('&');
  address.hash = '/';
  return address.href;
}
