import type { Cloud } from '../portal';
import type { SdkAccount } from './account';
import { createQuota } from './limits';
import type { SdkPlayer } from './sdk';

/** The limit is "200 KB", which may or may not mean 204,800 bytes. */
const MOST_BYTES = 200_000;

const bytesOf = (data: object): number => new TextEncoder().encode(JSON.stringify(data)).length;

/** The SDK reports a write of what it already holds as a fault. */
const isUnchanged = (fault: unknown): boolean => /does not differ/i.test(String(fault));

export function createCloud({ fetchPlayer, events }: SdkAccount): Cloud {
  // Reads and writes may share one allowance.
  const withinQuota = createQuota(100);
  let reader: SdkPlayer | undefined;
  let accountChanges = 0;

  events.onAny(() => {
    reader = undefined;
    accountChanges++;
  });

  return {
    fits: (record) => bytesOf({ record }) <= MOST_BYTES,
    read: async () => {
      const changesBefore = accountChanges;
      const player = await fetchPlayer();
      const { record } = await withinQuota(() => player.getData());
      if (accountChanges !== changesBefore) throw new Error('The account changed meanwhile');
      reader = player;
      return { player: player.getUniqueID(), record };
    },
    write: async (record) => {
      const player = reader;
      if (!player) throw new Error('This player’s record has not been read');
      try {
        await withinQuota(() => player.setData({ record }, true));
      } catch (fault) {
        if (!isUnchanged(fault)) throw fault;
      }
    },
  };
}
