import { type ComponentProps, type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import aquarium from '~icons/game-icons/aquarium';
import cog from '~icons/game-icons/cog';
import fishingSpoon from '~icons/game-icons/fishing-spoon';
import { listen } from '@/platform/page';
import { Button, Glyph, Icon, Popup, Switch, useKeyDown } from '@/ui';
import { useFishing, useFishingState } from '../context';
import styles from './Menu.module.css';
import type { Panel } from './panel';

interface MenuProps {
  readonly isStart: boolean;
  /** The panel that has just closed, whose button gets the focus back. */
  readonly backFrom: Panel | undefined;
  readonly onOpen: (panel: Panel) => void;
  readonly onClose: () => void;
  readonly onSettings: () => void;
  readonly onExit: () => void;
}

/** A ref: the popup focuses itself as it opens, and this button takes over from it. */
function takeFocusBack(button: HTMLButtonElement): (() => void) | undefined {
  const popup = button.closest<HTMLElement>('[role=dialog]');
  if (!popup) return undefined;
  const stop = listen(popup, 'focus', () => {
    stop();
    button.focus();
  });
  return stop;
}

export function Menu({
  isStart,
  backFrom,
  onOpen,
  onClose,
  onSettings,
  onExit,
}: MenuProps): ReactNode {
  const { t } = useTranslation('fishing');
  const { dispatch } = useFishing();
  const assist = useFishingState((state) => state.assist);
  const opening = (panel: Panel): ComponentProps<typeof Button> => ({
    onClick: () => onOpen(panel),
    ref: panel === backFrom ? takeFocusBack : undefined,
  });
  const entries = [
    { label: t('menu.shop'), icon: <Icon shape={fishingSpoon} />, ...opening('shop') },
    { label: t('menu.aquarium'), icon: <Icon shape={aquarium} />, ...opening('aquarium') },
    { label: t('menu.help'), icon: <Glyph name="question" />, ...opening('help') },
    { label: t('menu.settings'), icon: <Icon shape={cog} />, onClick: onSettings },
  ];

  // Space plays the whole game, so it starts it too, until a control or another popup has the focus.
  const menu = useRef<HTMLDivElement>(null);
  useKeyDown(({ code, repeat, target }) => {
    if (code === 'Space' && !repeat && target === menu.current?.closest('[role=dialog]')) onClose();
  });

  const footer = (
    <Button variant="primary" size="large" onClick={onClose}>
      {t(isStart ? 'menu.start' : 'menu.resume')}
    </Button>
  );
  return (
    <Popup
      title={t(isStart ? 'title' : 'play.pause')}
      size="small"
      onClose={onClose}
      footer={footer}
    >
      <div ref={menu} className={styles.menu}>
        {entries.map(({ label, ...entry }) => (
          <Button key={label} wide className={styles.entry} {...entry}>
            {label}
          </Button>
        ))}
        <Switch
          label={t('menu.assist')}
          note={t('menu.assistNote')}
          checked={assist}
          onChange={(on) => dispatch({ type: 'setAssist', on })}
        />
        <div className={styles.exits}>
          <Button size="small" icon={<Glyph name="back" />} onClick={onExit}>
            {t('menu.exit')}
          </Button>
          <Button size="small" {...opening('reset')}>
            {t('menu.reset')}
          </Button>
        </div>
      </div>
    </Popup>
  );
}
