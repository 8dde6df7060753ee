import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { capitalised, Countdown, Note } from '@/ui';
import { Subject, TroopAmounts } from '@/ui/realm';
import { targetPicture } from '../../art/targetPicture';
import type { Target } from '../../rules/targets/target';
import { useTargetNote } from '../useTargetNote';

export function TargetSubject({ target }: { readonly target: Target }): ReactNode {
  const { t } = useTranslation('world');
  const note = useTargetNote()(target);
  const { kind, standing, garrison, expiresAt } = target;
  return (
    <Subject
      drawing={targetPicture(target, standing.kind === 'broken')}
      heading={capitalised(note)}
    >
      {standing.kind === 'open' && Object.values(garrison).some(Boolean) && (
        <TroopAmounts troops={garrison} />
      )}
      {standing.kind === 'broken' && (
        <Note>
          {t(kind === 'castle' ? 'attack.gorynychIn' : 'attack.banditsIn')}{' '}
          <Countdown until={standing.until} />
        </Note>
      )}
      {expiresAt !== undefined && (
        <Note>
          {t('attack.goneIn')} <Countdown until={expiresAt} />
        </Note>
      )}
    </Subject>
  );
}
