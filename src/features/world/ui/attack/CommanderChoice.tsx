import type { ReactNode, RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Choice } from '@/ui';
import { useLive } from '@/ui/services';
import type { World } from '../../store';
import { useWorld } from '../context';
import { useWording } from '../useWording';
import styles from './Attack.module.css';

const NOBODY = '';

const useCommandersAtHome = (): ReturnType<World['commanders']> =>
  useLive(useWorld().commanders).filter(({ isAway }) => !isAway);

interface CommanderChoiceProps {
  readonly ref: RefObject<HTMLDivElement | null>;
  readonly value: string | undefined;
  readonly onChange: (commander: string | undefined) => void;
}

export function CommanderChoice({ ref, value, onChange }: CommanderChoiceProps): ReactNode {
  const { t } = useTranslation('world');
  const { commander } = useWording();
  const atHome = useCommandersAtHome();
  if (atHome.length === 0) return null;
  return (
    <div ref={ref}>
      <Choice
        label={t('attack.commander')}
        value={value ?? NOBODY}
        options={[
          { value: NOBODY, label: t('attack.noCommander') },
          ...atHome.map(({ id, percent }) => ({
            value: id,
            label: `${commander(id)} +${percent}%`,
          })),
        ]}
        onChange={(id) => onChange(id || undefined)}
      />
    </div>
  );
}

/** For the footer of a small screen, where the choice lies out of sight. */
export function CommanderShortcut({ to }: { readonly to: CommanderChoiceProps['ref'] }): ReactNode {
  const { t } = useTranslation('world');
  if (useCommandersAtHome().length === 0) return null;

  function show(): void {
    to.current?.querySelector<HTMLElement>('[aria-checked=true]')?.focus({ preventScroll: true });
    to.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div className={styles.shortcut}>
      <Button size="small" onClick={show}>
        {t('attack.commander')}
      </Button>
    </div>
  );
}
