const files = import.meta.glob<object>('/src/**/text/{en,ru}.ts', { import: 'text' });

export const NAMESPACES = [
  ...new Set(Object.keys(files).flatMap((path) => path.split('/').slice(-3, -2))),
];

export async function loadText(language: string, namespace: string): Promise<object> {
  const ending = `/${namespace}/text/${language}.ts`;
  const load = Object.entries(files).find(([path]) => path.endsWith(ending))?.[1];
  if (!load) throw new Error(`There is no text at ${ending}`);
  return load();
}

/** An item can turn up in any window, and waiting for its name then would blank the screen. */
export const SHELL_NAMESPACES = ['ui', 'app', 'stage', 'items'];
