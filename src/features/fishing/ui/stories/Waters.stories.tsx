import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { given } from '@/app/stories';
import { at, doing, withCoins } from '@/game/scenarios/fishing';
import { LANTERN_PRICE } from '../../content/gear';
import type { TimeOfDay, Weather } from '../../content/sky';
import type { WaterId } from '../../content/waters';
import { PlayScreen } from '../play/PlayScreen';
import { fisherOf } from './fisher';

export default {
  title: 'Fishing/Waters',
  component: PlayScreen,
  args: { isPlaying: false, onOpen: fn() },
} satisfies Meta<typeof PlayScreen>;

const view = (
  water: WaterId,
  time: TimeOfDay,
  weather: Weather = 'clear',
): StoryObj<typeof PlayScreen> => ({
  beforeEach: given(
    at(water),
    withCoins(LANTERN_PRICE),
    doing({ type: 'buyLantern' }, { type: 'skipTo', time }, { type: 'force', forced: { weather } }),
  ),
  play: async (context) => {
    const name = fisherOf(context).t(`fishing:shortWaters.${water}`);
    await expect(await screen.findByRole('heading', { name })).toBeInTheDocument();
  },
});

export const RiverByDay = view('river', 'day');
export const RiverAtNight = view('river', 'night');
export const LakesByDay = view('lakes', 'day');
export const LakesAtNight = view('lakes', 'night');
export const SwampByDay = view('swamp', 'day');
export const SwampAtNight = view('swamp', 'night');
export const SeaByDay = view('sea', 'day');
export const SeaAtNight = view('sea', 'night');
export const OceanByDay = view('ocean', 'day');
export const OceanAtNight = view('ocean', 'night');
export const RainAtDusk = view('sea', 'dusk', 'rain');
export const FogAtDawn = view('lakes', 'dawn', 'fog');
