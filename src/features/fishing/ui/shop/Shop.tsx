import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon, Popup, Tabs } from '@/ui';
import { CurrencyCounter } from '@/ui/currencies';
import { ItemPicture, useItemText } from '@/ui/items';
import { useMoment } from '@/ui/services';
import canoe from '~icons/game-icons/canoe';
import fishingPole from '~icons/game-icons/fishing-pole';
import laurels from '~icons/game-icons/laurels';
import openBook from '~icons/game-icons/open-book';
import present from '~icons/game-icons/present';
import treasureMap from '~icons/game-icons/treasure-map';
import { pagesReady, questsReady } from '../../rules/queries/rewards';
import { useFishing, useFishingState } from '../context';
import { Purse } from '../Coins';
import { DiaryTab } from './diary/DiaryTab';
import { GearTab } from './gear/GearTab';
import { LocationsTab } from './LocationsTab';
import { AchievementsTab } from './rewards/AchievementsTab';
import { RewardsTab } from './rewards/RewardsTab';
import styles from './Shop.module.css';
import { SkinsTab } from './SkinsTab';

type TabId = 'shop' | 'diary' | 'rewards' | 'achievements' | 'skins' | 'locations';

interface ShopProps {
  readonly onClose: () => void;
  readonly initialTab?: TabId;
}

function Gems(): ReactNode {
  const { name } = useItemText();
  const gems = useMoment(useFishing().gems);
  return (
    <CurrencyCounter
      of="gems"
      label={name('gems')}
      picture={<ItemPicture item="gems" size={28} />}
      value={gems}
    />
  );
}

export function Shop({ onClose, initialTab = 'shop' }: ShopProps): ReactNode {
  const { t } = useTranslation('shop');
  const [tab, setTab] = useState(initialTab);
  const top = useRef<HTMLDivElement>(null);
  const today = useMoment((moment) => moment.today);
  const quests = useFishingState((state) => questsReady(state, today));
  const pages = useFishingState(pagesReady);

  function turnTo(next: TabId): void {
    setTab(next);
    top.current?.scrollIntoView();
  }

  const tabs = [
    { id: 'shop', shape: fishingPole, content: <GearTab /> },
    { id: 'diary', shape: openBook, content: <DiaryTab />, badge: pages || undefined },
    { id: 'rewards', shape: present, content: <RewardsTab />, badge: quests || undefined },
    { id: 'achievements', shape: laurels, content: <AchievementsTab /> },
    { id: 'skins', shape: canoe, content: <SkinsTab /> },
    { id: 'locations', shape: treasureMap, content: <LocationsTab onTravel={onClose} /> },
  ] as const;

  return (
    <Popup
      title={t('title')}
      size="wide"
      tall
      onClose={onClose}
      footer={
        <div className={styles.money}>
          <Purse />
          {tab === 'skins' && <Gems />}
        </div>
      }
    >
      <div ref={top} className={styles.shop}>
        <Tabs
          label={t('title')}
          value={tab}
          onChange={turnTo}
          tabs={tabs.map(({ shape, ...rest }) => ({
            ...rest,
            label: t(`tabs.${rest.id}`),
            icon: <Icon shape={shape} />,
          }))}
        />
      </div>
    </Popup>
  );
}
