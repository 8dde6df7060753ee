import type { Page } from '@playwright/test';
import type { Sandbox } from '@/game/sandbox';
import { doing } from '@/game/scenarios/fishing';

/** Fishing at its busiest: a boss, which fights long, in the rain. */
export const bossInTheRain: (sandbox: Sandbox) => unknown = doing({
  type: 'force',
  forced: { boss: true, bite: true, weather: 'rain' },
});

/** Runs in the page: plays by the space bar, from what the screen shows, and settles at the first pull. */
const angle = (): Promise<void> =>
  new Promise((resolve) => {
    let isDown = false;
    setInterval(() => {
      const cue = document.querySelector<HTMLElement>('[data-cue]')?.dataset.cue ?? '';
      const needle = document.querySelector('meter')?.value ?? 0;
      const isReeling = ['swim', 'rush', 'slack', 'far'].includes(cue);
      const holds = isReeling || cue === 'charge' ? needle < 0.5 : ['idle', 'bite'].includes(cue);
      if (isReeling) resolve();
      if (holds === isDown) return;
      isDown = holds;
      const key = { key: ' ', code: 'Space', bubbles: true };
      document.body.dispatchEvent(new KeyboardEvent(holds ? 'keydown' : 'keyup', key));
    }, 50);
  });

export const startReeling = (page: Page): Promise<void> => page.evaluate(angle);
