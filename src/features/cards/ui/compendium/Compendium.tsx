import type { ReactNode } from 'react';
import { keysOf } from '@/core/collections';
import { List, ListRow, Picture, Popup, Tabs } from '@/ui';
import { figureOf } from '../../art/figures';
import { ENCHANTMENT_IDS } from '../../content/enchantments';
import { CHOICE_IDS, EVENT_IDS } from '../../content/events';
import { ENEMY_IDS } from '../../content/ids';
import { RELIC_IDS } from '../../content/relics';
import { choiceText } from '../../rules/wording/roadText';
import { Glossary, termEntry } from '../card/Glossary';
import { TERM_ICONS } from '../icons/terms';
import { RelicRow } from '../run/RelicRow';
import { useEventPictures } from '../useEventPictures';
import { useWords } from '../useWords';
import { CardPages } from './CardPages';
import styles from './Compendium.module.css';
import { EnchantmentRow } from './EnchantmentRow';
import { EnemyHabits, EnemyHint } from './EnemyHabits';
import { Met } from './Met';

const CHAPTERS = ['cards', 'enemies', 'relics', 'enchantments', 'events', 'terms'] as const;

export function Compendium({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t, lore } = useWords();
  const pictureOf = useEventPictures();

  const enemies = ENEMY_IDS.map((id) => (
    <ListRow
      key={id}
      picture={<Picture drawing={figureOf(id)} size={88} className={styles.enemy} />}
      title={
        <>
          {lore(`enemies.${id}.name`)} <Met kind="enemies" id={id} />
        </>
      }
      note={<EnemyHint id={id} />}
      below={<EnemyHabits id={id} />}
    />
  ));

  const events = EVENT_IDS.map((id) => (
    <ListRow
      key={id}
      picture={<Picture drawing={pictureOf(id)} size={176} className={styles.event} />}
      title={
        <>
          {lore(`events.${id}.title`)} <Met kind="events" id={id} />
        </>
      }
      note={lore(`events.${id}.story`)}
      below={CHOICE_IDS.map((choice) => choiceText(lore, id, choice)).map(({ name, text }) => (
        <p key={name}>
          <strong>{name}:</strong> {text}
        </p>
      ))}
    />
  ));

  const pages = {
    cards: <CardPages />,
    enemies: <List>{enemies}</List>,
    relics: (
      <List>
        {RELIC_IDS.map((id) => (
          <RelicRow key={id} id={id} action={<Met kind="relics" id={id} />} />
        ))}
      </List>
    ),
    enchantments: (
      <List>
        {ENCHANTMENT_IDS.map((id) => (
          <EnchantmentRow key={id} id={id} action={<Met kind="enchantments" id={id} />} />
        ))}
      </List>
    ),
    events: <List>{events}</List>,
    terms: <Glossary entries={keysOf(TERM_ICONS).map((term) => termEntry(lore, term))} />,
  };

  return (
    <Popup title={t('compendium.title')} size="wide" tall onClose={onClose}>
      <Tabs
        label={t('compendium.title')}
        tabs={CHAPTERS.map((id) => ({ id, label: t(`compendium.${id}`), content: pages[id] }))}
      />
    </Popup>
  );
}
