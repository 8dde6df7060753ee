import type { AdCallbacks, Sdk, SdkEvent } from '../sdk';
import { createFakeServer, type FakeServer } from './server';
import { fakeLeaderboards, fakePayments, fakePlayers } from './services';
import { createWire, type Wire } from './wire';

export interface FakeOptions {
  readonly server?: FakeServer;
  readonly lang?: string;
  /** An id that starts with `guest` is not signed in. */
  readonly player?: string;
  /** Who the player is after the sign-in dialog. */
  readonly account?: string;
  /** How far the server's clock is ahead of the device's. */
  readonly lead?: number;
  readonly faults?: Wire['faults'];
}

/** What the portal does while an ad is asked for: one of the ad's callbacks, or one of its own events. */
export type Happening = keyof AdCallbacks | SdkEvent;

/** A stand-in for the Yandex Games SDK that follows its documentation, with the levers for a test. */
export interface FakeSdk extends Pick<Wire, 'calls' | 'breaches' | 'faults'> {
  readonly init: () => Promise<Sdk>;
  readonly server: FakeServer;
  /** Nothing comes of a call for an ad until the test says so. */
  readonly fire: (...happenings: readonly Happening[]) => void;
  /** Whether the portal takes the player to be playing. */
  readonly isPlaying: () => boolean;
}

const isEvent = (happening: Happening): happening is SdkEvent => !happening.startsWith('on');

export function createFakeSdk(options: FakeOptions = {}): FakeSdk {
  const { server = createFakeServer(), lang = 'en', account = 'ivan', lead = 0 } = options;
  const wire = createWire({ ...options.faults });
  const listeners: (readonly [SdkEvent, () => void])[] = [];
  let player = options.player ?? 'guest';
  let ad: AdCallbacks | undefined;
  let isPlaying = false;
  let startsOnResume = false;
  const line = { server, wire, player: () => player };
  const nextPlayer = fakePlayers(line);

  function note(name: string): void {
    if (name !== 'ready' && !wire.calls.includes('ready')) wire.breaches.push(`${name} is early`);
    wire.calls.push(name);
    if (wire.faults[name]) throw new Error(`${name} failed`);
  }

  function emit(event: SdkEvent): void {
    if (event === 'game_api_pause') [startsOnResume, isPlaying] = [isPlaying, false];
    if (event === 'game_api_resume' && startsOnResume) isPlaying = true;
    for (const [type, listener] of listeners) if (type === event) listener();
  }

  const showAd =
    (name: string): Sdk['adv']['showFullscreenAdv'] =>
    ({ callbacks }) => {
      note(name);
      ad = callbacks;
    };

  const mark = (name: 'start' | 'stop') => () => {
    note(name);
    isPlaying = name === 'start';
  };

  const sdk: Sdk = {
    environment: { i18n: { lang } },
    features: {
      LoadingAPI: { ready: () => note('ready') },
      GameplayAPI: { start: mark('start'), stop: mark('stop') },
    },
    adv: {
      showFullscreenAdv: showAd('showFullscreenAdv'),
      showRewardedVideo: showAd('showRewardedVideo'),
    },
    auth: { openAuthDialog: () => wire.send('openAuthDialog', () => void (player = account)) },
    leaderboards: fakeLeaderboards(line),
    payments: fakePayments(line),
    on: (event, listener) => listeners.push([event, listener]),
    serverTime: () => {
      if (wire.faults.serverTime === 'throw') throw new Error('serverTime failed');
      return wire.faults.serverTime ? NaN : Date.now() + lead;
    },
    getPlayer: () => wire.send('getPlayer', nextPlayer),
    getStorage: () => wire.send('getStorage', () => ({})),
  };

  return {
    server,
    calls: wire.calls,
    breaches: wire.breaches,
    faults: wire.faults,
    init: () => wire.send('init', () => sdk),
    isPlaying: () => isPlaying,
    fire: (...happenings) => {
      for (const happening of happenings) {
        if (isEvent(happening)) emit(happening);
        else ad?.[happening]();
      }
    },
  };
}
