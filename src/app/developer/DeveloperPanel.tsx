import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import fairyWand from '~icons/game-icons/fairy-wand';
import { recordOf } from '@/core/collections';
import { ITEM_IDS } from '@/core/items';
import { HOUR } from '@/core/time/units';
import { Button, Icon, Popup, RoundButton, Stack, useFormat } from '@/ui';
import { useMoment } from '@/ui/services';
import { useGame } from '../visit';
import styles from './DeveloperPanel.module.css';
import { DeveloperSection } from './DeveloperSection';
import { FishingSection } from './FishingSection';
import { RealmSection } from './RealmSection';

const SKIPS_IN_HOURS = [1, 10];
const OF_EACH_ITEM = 10;
const MINE_COINS = 5000;

function TimeSection(): ReactNode {
  const { t } = useTranslation('app');
  const { developer } = useGame();
  const format = useFormat();
  const time = useMoment(({ now }) => format.date(now));
  return (
    <DeveloperSection title={t('developer.time', { time })}>
      {SKIPS_IN_HOURS.map((count) => (
        <Button key={count} variant="gold" onClick={() => developer.skip(count * HOUR)}>
          {t('developer.skip', { count })}
        </Button>
      ))}
    </DeveloperSection>
  );
}

function GrantSection(): ReactNode {
  const { t } = useTranslation('app');
  const { developer, inventory, mine } = useGame();
  const items = recordOf(ITEM_IDS, () => OF_EACH_ITEM);
  return (
    <DeveloperSection title={t('developer.grant')}>
      <Button
        variant="secondary"
        onClick={() => developer.cheat(() => inventory.dispatch({ type: 'add', items }))}
      >
        {t('developer.items', { amount: OF_EACH_ITEM })}
      </Button>
      <Button variant="secondary" onClick={() => developer.cheat(() => mine.earnCoins(MINE_COINS))}>
        {t('developer.mineCoins', { amount: MINE_COINS })}
      </Button>
    </DeveloperSection>
  );
}

export function DeveloperPanel(): ReactNode {
  const { t } = useTranslation('app');
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div className={styles.handle}>
      <RoundButton
        label={t('developer.title')}
        icon={<Icon shape={fairyWand} />}
        tone="gold"
        onClick={() => setIsOpen(true)}
      />
      {isOpen && (
        <Popup title={t('developer.title')} onClose={() => setIsOpen(false)}>
          <Stack gap={4}>
            <p>{t('developer.warning')}</p>
            <TimeSection />
            <GrantSection />
            <RealmSection />
            <FishingSection />
          </Stack>
        </Popup>
      )}
    </div>
  );
}
