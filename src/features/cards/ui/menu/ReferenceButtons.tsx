import { type ReactNode, useState } from 'react';
import { Button, deferred, Glyph, Icon } from '@/ui';
import { MARKS } from '../icons/marks';
import { useWords } from '../useWords';
import { HelpPopup } from './HelpPopup';

const Compendium = deferred(async () => (await import('../compendium/Compendium')).Compendium);

/** How to play, and the compendium. */
export function ReferenceButtons({ wide }: { readonly wide?: boolean }): ReactNode {
  const { t } = useWords();
  const [opened, open] = useState<'help' | 'compendium'>();
  const close = (): void => open(undefined);
  return (
    <>
      <Button wide={wide} icon={<Glyph name="question" />} onClick={() => open('help')}>
        {t('help.title')}
      </Button>
      <Button wide={wide} icon={<Icon shape={MARKS.book} />} onClick={() => open('compendium')}>
        {t('compendium.title')}
      </Button>
      {opened === 'help' && <HelpPopup onClose={close} />}
      {opened === 'compendium' && <Compendium onClose={close} />}
    </>
  );
}
