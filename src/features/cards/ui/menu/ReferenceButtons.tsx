import { type ReactNode, useState } from 'react';
import { Button, deferred, Glyph, HowToPlay, Icon, Popup } from '@/ui';
import { ENTRY_ICONS } from '../icons/entries';
import { MARKS } from '../icons/marks';
import { Medallion } from '../run/Medallion';
import { useWords } from '../useWords';

const Compendium = deferred(async () => (await import('../compendium/Compendium')).Compendium);

const RULES = [
  ['time', MARKS.cast],
  ['delay', MARKS.delay],
  ['ties', MARKS.parry],
  ['block', ENTRY_ICONS.block],
  ['hand', ENTRY_ICONS.draw],
  ['controls', MARKS.play],
  ['road', MARKS.map],
] as const;

/** How to play, and the compendium. */
export function ReferenceButtons(): ReactNode {
  const { t } = useWords();
  const [opened, open] = useState<'help' | 'compendium'>();
  const close = (): void => open(undefined);
  return (
    <>
      <Button icon={<Glyph name="question" />} onClick={() => open('help')}>
        {t('help.title')}
      </Button>
      <Button icon={<Icon shape={MARKS.book} />} onClick={() => open('compendium')}>
        {t('compendium.title')}
      </Button>
      {opened === 'help' && (
        <Popup title={t('help.title')} onClose={close}>
          <HowToPlay
            steps={RULES.map(([rule, icon]) => ({
              picture: <Medallion shape={icon} />,
              text: t(`help.${rule}`),
            }))}
          />
        </Popup>
      )}
      {opened === 'compendium' && <Compendium onClose={close} />}
    </>
  );
}
