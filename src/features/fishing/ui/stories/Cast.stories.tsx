import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { given } from '@/app/stories';
import type { Step } from '@/game/sandbox';
import { at, doing, pastTheLesson, playingUntil, withBestGear } from '@/game/scenarios/fishing';
import type { Cue } from '../../rules/cast/cue';
import { PlayScreen } from '../play/PlayScreen';
import { fisherOf } from './fisher';

export default {
  title: 'Fishing/Cast',
  component: PlayScreen,
  args: { isPlaying: false, onOpen: fn() },
} satisfies Meta<typeof PlayScreen>;

type Steps = readonly Step[];

/** The cast, played up to a moment and held there. */
const moment = (
  cue: Cue,
  steps: Steps = [],
  holds?: () => boolean,
): StoryObj<typeof PlayScreen> => ({
  beforeEach: given(pastTheLesson, ...steps, playingUntil(cue, holds)),
  play: async (context) => {
    const { t } = fisherOf(context);
    const rod = await screen.findByRole('button', {
      name: new RegExp(`^${t('fishing:play.rod')}`),
    });
    await expect(rod).toHaveTextContent(t(`fishing:cues.${cue}`));
  },
});

const boss = doing({ type: 'force', forced: { boss: true } });

export const Charging = moment('charge');
export const Waiting = moment('wait');
export const Bite = moment('bite');
export const Reeling = moment('swim');
export const Tell = moment('tell');
export const Run = moment('run');
export const Dive = moment('dive', [boss]);
export const Leap = moment('leap', [boss]);
export const Rush = moment('rush', [withBestGear, at('swamp'), boss]);
export const InTheRed = moment('strain', [boss], () => true);
export const Slack = moment('slack', [], () => false);
export const LineRunningOut = moment('far', [at('ocean'), boss]);
export const BossBreaksAway = moment('rally', [boss]);
