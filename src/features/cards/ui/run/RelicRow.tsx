import type { ReactNode } from 'react';
import { ListRow } from '@/ui';
import { relicText } from '../../rules/wording/roadText';
import { relicIcon } from '../icons/powers';
import { useWords } from '../useWords';
import { Medallion } from './Medallion';

interface RelicRowProps {
  readonly id: string;
  readonly action?: ReactNode;
}

export function RelicRow({ id, action }: RelicRowProps): ReactNode {
  const { name, text } = relicText(useWords().lore, id);
  return (
    <ListRow
      picture={<Medallion shape={relicIcon(id)} />}
      title={name}
      note={text}
      action={action}
    />
  );
}
