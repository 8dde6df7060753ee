import type { ReactNode } from 'react';
import type { CardWork } from '../../content/boons';
import type { CardCopy } from '../../rules/copies';
import { cardsFitFor } from '../../rules/run/cardWork';
import { ActionButton } from '../run/ActionButton';
import { useTable } from '../run/table';
import { useEventPictures } from '../useEventPictures';
import { useWords } from '../useWords';
import { CardPicker } from './CardPicker';
import { RoomPage } from './RoomPage';

function changesBy(work: CardWork, { addedFlags }: CardCopy): Partial<CardCopy> | undefined {
  if (work === 'upgrade') return { upgraded: true };
  return work === 'ahead' ? { addedFlags: [...addedFlags, 'ahead'] } : undefined;
}

export function PickRoom({ work }: { readonly work: CardWork }): ReactNode {
  const { t } = useWords();
  const { run } = useTable();
  const pictureOf = useEventPictures();
  return (
    <RoomPage
      title={t('pick.which')}
      picture={pictureOf(run.eventsMet.at(-1))}
      story={t(`pick.about.${work}`)}
    >
      <CardPicker
        wide
        label={t(`pick.${work}`)}
        cards={cardsFitFor(run, work)}
        actionFor={(copy) => ({ type: 'pickCard', copy })}
        changes={(card) => changesBy(work, card)}
      />
      <ActionButton wide action={{ type: 'skip' }}>
        {t('walkOn')}
      </ActionButton>
    </RoomPage>
  );
}
