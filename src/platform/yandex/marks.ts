import type { Marks } from '../portal';
import { type Pauses, pauseSwitch } from '../portalPauses';
import type { Sdk } from './sdk';

export interface SdkMarks extends Marks {
  readonly isReady: () => boolean;
  /** An SDK that comes late is told at once all that it has missed. */
  readonly connect: (sdk: Sdk) => void;
}

export function createMarks(pauses: Pauses): SdkMarks {
  let features: Sdk['features'] | undefined;
  let isReady = false;
  let isPlaying = false;

  /** Marks are told from the middle of a pause or of the launch, which a fault must not cut short. */
  function tell(mark: (told: Sdk['features']) => void): void {
    try {
      if (features) mark(features);
    } catch (fault) {
      console.warn('The portal did not take a mark.', fault);
    }
  }

  function tellGameplay(): void {
    if (isReady) tell(({ GameplayAPI }) => GameplayAPI[isPlaying ? 'start' : 'stop']());
  }

  function tellReady(): void {
    tell(({ LoadingAPI }) => LoadingAPI.ready());
    if (isPlaying) tellGameplay();
  }

  return {
    isReady: () => isReady,
    ready: () => {
      if (isReady) return;
      isReady = true;
      tellReady();
    },
    setPlaying: (playing) => {
      if (playing === isPlaying) return;
      isPlaying = playing;
      tellGameplay();
    },
    connect: (sdk) => {
      features = sdk.features;
      const setPaused = pauseSwitch(pauses, 'portal');
      sdk.on('game_api_pause', () => setPaused(true));
      sdk.on('game_api_resume', () => {
        setPaused(false);
        // On resuming, the portal marks a start by itself, though a menu may be open by now.
        setTimeout(() => isPlaying || tellGameplay());
      });
      if (isReady) tellReady();
    },
  };
}
