import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '@/ui';
import { useLive } from '@/ui/services';
import { useWorld } from '../context';
import { useWording } from '../useWording';

const NOBODY = '';

interface CommanderChoiceProps {
  readonly value: string | undefined;
  readonly onChange: (commander: string | undefined) => void;
}

export function CommanderChoice({ value, onChange }: CommanderChoiceProps): ReactNode {
  const { t } = useTranslation('world');
  const { commander } = useWording();
  const atHome = useLive(useWorld().commanders).filter(({ isAway }) => !isAway);
  if (atHome.length === 0) return null;
  return (
    <Choice
      label={t('attack.commander')}
      value={value ?? NOBODY}
      options={[
        { value: NOBODY, label: t('attack.noCommander') },
        ...atHome.map(({ id, percent }) => ({ value: id, label: `${commander(id)} +${percent}%` })),
      ]}
      onChange={(id) => onChange(id || undefined)}
    />
  );
}
