import { parseDocument, printDocument, type SaveDocument } from '@/core/save/document';
import { versionOf } from '@/core/save/section';
import { mineSection } from '@/features/mine/rules/state';
import type { Game } from '../createGame';
import { openCopy } from './inspectSave';

export const RESETTABLE = ['mine', 'fishing', 'cards', 'realm', 'all'] as const;

export type Resettable = (typeof RESETTABLE)[number];

type Sections = SaveDocument['sections'];

function edited(text: string, edit: (sections: Sections) => Sections): string {
  const document = parseDocument(text);
  if (!document.ok) throw new Error('The running game printed a save that it cannot read');
  return printDocument(edit(document.value.sections), document.value.savedAt);
}

function afterPlaying(text: string, play: (copy: Game) => unknown): string {
  const { game } = openCopy(text);
  play(game);
  return game.save.print();
}

/** The packs already given stay given, or each reset would bring them again. */
function withNewMine(text: string): string {
  const { seed, moment, mine } = openCopy(text).game;
  const { dailyPackDays, adPackAt, receipts } = mine.store.getState();
  const data = {
    ...mineSection.fresh({ seed, now: moment.getState().now }),
    dailyPackDays,
    adPackAt,
    receipts,
  };
  return edited(text, (all) => ({ ...all, mine: { version: versionOf(mineSection), data } }));
}

/** What a game has already given the kingdom stays: items, pets, the tale, bonuses, commanders. */
const RESETS: Record<Resettable, (text: string) => string> = {
  mine: withNewMine,
  fishing: (text) => afterPlaying(text, ({ fishing }) => fishing.dispatch({ type: 'reset' })),
  cards: (text) => edited(text, (all) => ({ ...all, cards: undefined })),
  realm: (text) => afterPlaying(text, ({ town }) => town.dispatch({ type: 'reset' })),
  all: (text) => edited(text, ({ settings }) => ({ settings })),
};

/** The save that this one becomes when a part of it starts over. */
export const afterReset = (text: string, part: Resettable): string => RESETS[part](text);
