import svgpath from 'svgpath';

/**
 * Every game-icon is one path, so its module is just that path's data. Whole units of its 512 are
 * finer than any pixel it is shown on, and pack to half the size. Arcs would bend if rounded.
 */
export function iconModule(svg: string): string {
  const path = / d="([^"]+)"/.exec(svg)?.[1];
  if (!path) throw new Error(`An icon has no path: ${svg}`);
  const rounded = svgpath(path).abs().unarc().round(0).rel().toString();
  return `export default ${JSON.stringify(rounded)}`;
}
