import * as v from 'valibot';
import { LANGUAGES } from '@/core/language';
import { createReducer } from '@/core/reducer';
import { createModel, type Model } from '@/core/runtime/model';
import type { Runtime } from '@/core/runtime/runtime';
import type { Section } from '@/core/save/section';

const MUSIC_VOLUME = 0.5;

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** `null` leaves the choice to the device. */
const settingsSchema = v.object({
  language: v.nullable(v.picklist(LANGUAGES)),
  reducedMotion: v.nullable(v.boolean()),
  soundVolume: volume,
  musicVolume: v.optional(volume, MUSIC_VOLUME),
  vibration: v.boolean(),
});

export type SettingsState = v.InferOutput<typeof settingsSchema>;

interface ChangeSettings {
  readonly type: 'change';
  readonly to: Partial<SettingsState>;
}

export type Settings = Model<SettingsState, ChangeSettings, never, never>;

const settingsSection: Section<SettingsState> = {
  name: 'settings',
  schema: settingsSchema,
  migrations: [],
  fresh: () => ({
    language: null,
    reducedMotion: null,
    soundVolume: 0.7,
    musicVolume: MUSIC_VOLUME,
    vibration: true,
  }),
};

const reduceSettings = createReducer<SettingsState, ChangeSettings, never>({
  change: (settings, { to }) => void Object.assign(settings, to),
});

export const createSettings = (runtime: Runtime): Settings =>
  createModel(runtime, settingsSection, reduceSettings);
