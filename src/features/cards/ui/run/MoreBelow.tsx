import { type ReactNode, useRef } from 'react';
import plainArrow from '~icons/game-icons/plain-arrow';
import { Icon, RoundButton } from '@/ui';
import { useWords } from '../useWords';
import { useMoreBelow } from './useMoreBelow';

/** The fold may fall between two rows, where a page looks whole, so an arrow says that there is more. */
export function MoreBelow({ className }: { readonly className: string | undefined }): ReactNode {
  const { t } = useWords();
  const place = useRef<HTMLSpanElement>(null);
  const scrollOn = useMoreBelow(place);
  return (
    <span ref={place} className={className}>
      {scrollOn && (
        <RoundButton
          tone="gold"
          tabIndex={-1}
          label={t('moreBelow')}
          icon={<Icon shape={plainArrow} />}
          onClick={scrollOn}
        />
      )}
    </span>
  );
}
