import type { Plugin } from 'vite';

/** The first to have `toSorted`, which the page's own check asks for. */
const OLDEST = ['chrome110', 'edge110', 'firefox115', 'safari16', 'ios16'];

// These two scripts are for browsers that can't run the game, so they keep to ES5.
const CHECK = `(function () {
  var root = document.getElementById('root');
  function refuse() {
    if (!root.parentNode) return;
    root.parentNode.removeChild(root);
    document.getElementById('too-old').style.display = 'block';
    AFTER_REFUSAL
  }
  if (!([].toSorted && window.CSS && CSS.supports('container-type', 'size'))) refuse();
  // The game's script has been parsed, or has failed to be, by the time that the document is ready.
  function onFault(event) { if (event.error instanceof SyntaxError) refuse(); }
  addEventListener('error', onFault);
  addEventListener('DOMContentLoaded', function () { removeEventListener('error', onFault); });
})();`;

/** The portal's loader would hide the notice until it hears this. */
const TELL_THE_PORTAL = `var sdk = document.createElement('script');
    sdk.src = '/sdk.js';
    sdk.onload = function () {
      YaGames.init().then(function (portal) { portal.features.LoadingAPI.ready(); });
    };
    document.head.appendChild(sdk);`;

/** Builds for the oldest browsers that can run the game, and shows older ones the page's notice. */
export const oldBrowsers = (mode: string): Plugin => ({
  name: 'old-browsers',
  apply: 'build',
  config: () => ({ build: { target: OLDEST } }),
  transformIndexHtml: () => [
    {
      tag: 'script',
      children: CHECK.replace('AFTER_REFUSAL', mode === 'yandex' ? TELL_THE_PORTAL : ''),
      injectTo: 'body',
    },
  ],
});
