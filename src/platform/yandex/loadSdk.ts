import type { Sdk } from './sdk';

declare const YaGames: { init(): Promise<Sdk> };

/** The portal serves this beside every uploaded game. It is never shipped. */
const SDK_ADDRESS = '/sdk.js';

export async function loadSdk(): Promise<Sdk> {
  await new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: SDK_ADDRESS });
    script.addEventListener('load', resolve);
    script.addEventListener('error', () => reject(new Error(`There is no ${SDK_ADDRESS}`)));
    document.head.append(script);
  });
  return YaGames.init();
}
