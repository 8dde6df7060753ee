import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { type Language, languageForLocale } from '@/core/language';
import type { SettingsState } from '@/game/settings';
import { Choice, Slider, Stack, Switch, useFormat } from '@/ui';
import { useReducedMotion } from '@/ui/services';
import { dropLanguageFromAddress } from '../query';
import { useGame } from '../visit';
import { Credits } from './Credits';

/** Each in its own words, so that a player can find theirs from any other. */
const LANGUAGE_OPTIONS = [
  { value: 'ru', label: 'Русский' },
  { value: 'en', label: 'English' },
] as const;

export function Preferences(): ReactNode {
  const { t, i18n } = useTranslation('app');
  const format = useFormat();
  const { settings } = useGame();
  const { soundVolume, musicVolume, vibration } = useStore(settings.store);
  const reducedMotion = useReducedMotion();
  // Ahead of `i18n.language`, which changes only once the texts have come.
  const [chosenLanguage, setChosenLanguage] = useState(languageForLocale(i18n.language));
  const change = (to: Partial<SettingsState>): void =>
    void settings.dispatch({ type: 'change', to });

  function chooseLanguage(language: Language): void {
    setChosenLanguage(language);
    change({ language });
    dropLanguageFromAddress();
    void i18n.changeLanguage(language);
  }

  return (
    <Stack>
      <Choice
        label={t('settings.language')}
        options={LANGUAGE_OPTIONS}
        value={chosenLanguage}
        onChange={chooseLanguage}
      />
      <Slider
        label={t('settings.sound')}
        value={soundVolume}
        max={1}
        step={0.1}
        valueText={format.percent(soundVolume)}
        onChange={(value) => change({ soundVolume: value })}
      />
      <Slider
        label={t('settings.music')}
        value={musicVolume}
        max={1}
        step={0.1}
        valueText={format.percent(musicVolume)}
        onChange={(value) => change({ musicVolume: value })}
      />
      <Switch
        label={t('settings.vibration')}
        note={t('settings.vibrationNote')}
        checked={vibration}
        onChange={(checked) => change({ vibration: checked })}
      />
      <Switch
        label={t('settings.reducedMotion')}
        note={t('settings.reducedMotionNote')}
        checked={reducedMotion}
        onChange={(checked) => change({ reducedMotion: checked })}
      />
      <Credits />
    </Stack>
  );
}
