import type { Sound } from '@/platform/audio/sound';
import { sounds, useAnnounce, useClearToasts, useToast } from '@/ui';
import { useSound } from '@/ui/services';
import { useEffect, useEffectEvent } from 'react';
import { isEnchantmentId } from '../../content/enchantments';
import type { RunEvent } from '../../rules/run/actions';
import type { Gain } from '../../rules/run/state';
import { cardName } from '../../rules/wording/cardText';
import { gainText, isCurse } from '../../rules/wording/roadText';
import { cardSounds } from '../sounds';
import { useWords } from '../useWords';
import { useTable } from './table';

function soundOf(gain: Gain): Sound {
  switch (gain.kind) {
    case 'money':
      return sounds.coin;
    case 'relic':
      return sounds.reward;
    case 'changed':
      return cardSounds.forge;
    case 'removed':
      return cardSounds.burn;
    case 'card':
      return isCurse(gain) ? cardSounds.hex : cardSounds.boon;
    default:
      return gain.amount > 0 ? cardSounds.heal : cardSounds.wound;
  }
}

/** Sounds and words for what happens between fights. */
export function useRoadFeedback(): void {
  const { t, lore } = useWords();
  const { run, events } = useTable();
  const play = useSound();
  const toast = useToast();
  const clearToasts = useClearToasts();
  const announce = useAnnounce();

  function textOf(gain: Gain): string {
    const isEnchanting = run.stage.kind === 'enchanter' && gain.kind === 'changed';
    if (!isEnchanting || !isEnchantmentId(gain.card.enchantment)) return gainText(lore, gain);
    return t('enchanter.done', {
      card: cardName(lore, gain.card),
      enchantment: lore(`enchantments.${gain.card.enchantment}`),
    });
  }

  const answer = useEffectEvent((event: RunEvent) => {
    if (event.type === 'roomEntered') {
      clearToasts();
      announce(t(`rooms.${event.room}.name`));
    }
    if (event.type === 'landEntered') play(cardSounds.steps);
    if (event.type === 'runEnded' && event.spoils > 0) play(sounds.reward);
    if (event.type !== 'gained') return;
    const { stage } = run;
    const isListed =
      ['event', 'chest'].includes(stage.kind) ||
      (stage.kind === 'fight' && stage.fight.outcome === 'won');
    play(soundOf(event.gain));
    (isListed ? announce : toast)(textOf(event.gain));
  });

  useEffect(() => events.onAny((event) => answer(event)), [events]);
}
