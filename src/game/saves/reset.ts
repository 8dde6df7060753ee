import { parseDocument, printDocument, type SaveDocument } from '@/core/save/document';
import { type StoredSection, versionOf } from '@/core/save/section';
import { paidCoins, purchasesOf } from '@/features/mine/rules/purchases';
import { mineSection, type MineState } from '@/features/mine/rules/state';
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

/** The receipts stay, or each purchase could come again, and so do their unspent coins. */
function paidPart(mine: MineState): Partial<MineState> {
  const bought = Math.min(mine.coins.bought, paidCoins(mine));
  return { ...purchasesOf(mine), coins: { earned: 0, bought } };
}

const asMineSection = (data: MineState): StoredSection => ({
  version: versionOf(mineSection),
  data,
});

/** The free packs stay given and the drops' stream runs on, or each reset would repeat its luck. */
function withNewMine(text: string): string {
  const { seed, moment, mine } = openCopy(text).game;
  const old = mine.store.getState();
  const fresh = mineSection.fresh({ seed, now: moment.getState().now });
  const { dailyPackDays, adPackAt, random } = old;
  const section = asMineSection({ ...fresh, ...paidPart(old), dailyPackDays, adPackAt, random });
  return edited(text, (all) => ({ ...all, mine: section }));
}

function withNewGame(text: string): string {
  const { seed, deviceTime, mine } = openCopy(text).game;
  const old = mine.store.getState();
  if (paidCoins(old) === 0) return edited(text, ({ settings }) => ({ settings }));
  // The new game's seed is not drawn yet, so its mine takes one of its own.
  const fresh = mineSection.fresh({ seed: `${seed} ${deviceTime()}`, now: 0 });
  const section = asMineSection({ ...fresh, ...paidPart(old) });
  return edited(text, ({ settings }) => ({ settings, mine: section }));
}

/** What a game has already given the kingdom stays: items, pets, the tale, bonuses, commanders. */
const RESETS: Record<Resettable, (text: string) => string> = {
  mine: withNewMine,
  fishing: (text) => afterPlaying(text, ({ fishing }) => fishing.dispatch({ type: 'reset' })),
  cards: (text) => edited(text, (all) => ({ ...all, cards: undefined })),
  realm: (text) => afterPlaying(text, ({ town }) => town.dispatch({ type: 'reset' })),
  all: withNewGame,
};

/** The save that this one becomes when a part of it starts over. */
export const afterReset = (text: string, part: Resettable): string => RESETS[part](text);
