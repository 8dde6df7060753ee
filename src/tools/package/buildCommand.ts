import { build } from 'vite';

/** Bundles the server with its libraries, so that the package depends on nothing. */
export async function buildCommand(folder: string): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: 'src/tools/serve/main.ts',
      outDir: folder,
      emptyOutDir: true,
      license: { fileName: 'licences.txt' },
      rolldownOptions: { output: { entryFileNames: 'thrice-nine.js' } },
    },
  });
}
