import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Drawing } from '@/art/kit';
import { range } from '@/core/collections';
import { type Fact, Facts, Icon, Note, Picture, useFormat, VisuallyHidden } from '@/ui';
import upgradeArrow from '~icons/game-icons/upgrade';
import { type LurePart, type RodPart, TOP_LEVEL } from '../../../content/gear';
import type { GearOffer, UpgradeOffer } from '../../../rules/queries/gear';
import { ShopButton } from '../ShopButton';
import { Card, CardHead, Done } from '../Card';
import { Coins } from '../../Coins';
import styles from './GearCard.module.css';

interface Change {
  readonly label: string;
  readonly before: number;
  readonly after: number;
}

function Changes({ changes }: { readonly changes: readonly Change[] }): ReactNode {
  const format = useFormat();
  const times = (factor: number): string => `×${format.number(factor)}`;
  // An arrow reads as a gain, so weaker gear shows only its own figure.
  const factOf = ({ label, before, after }: Change): Fact =>
    after > before
      ? { label, value: times(before), next: times(after) }
      : { label, value: times(after) };
  return <Facts rows={changes.map(factOf)} />;
}

function Upgrade({ offer }: { readonly offer: UpgradeOffer }): ReactNode {
  const { t } = useTranslation(['shop', 'fishing']);
  const { part, level, price, action } = offer;
  const label = t(`fishing:parts.${part}`);
  return (
    <fieldset aria-label={label} className={styles.upgrade}>
      <div className={styles.stat}>
        <Changes changes={[{ ...offer, label }]} />
      </div>
      <div>
        <div className={styles.pips}>
          <VisuallyHidden>{t('gear.level', { level, top: TOP_LEVEL })}</VisuallyHidden>
          {range(TOP_LEVEL).map((pip) => (
            <span key={pip} className={styles.pip} data-lit={pip < level} />
          ))}
        </div>
        <Note>{t(`gear.effects.${part}`)}</Note>
      </div>
      {price === undefined ? (
        <Done>{t('gear.top')}</Done>
      ) : (
        <ShopButton variant="gold" action={action} icon={<Icon shape={upgradeArrow} />}>
          <VisuallyHidden>{t('gear.upgrade')}</VisuallyHidden>
          <Coins amount={price} />
        </ShopButton>
      )}
    </fieldset>
  );
}

interface GearCardProps {
  readonly offer: GearOffer<string, RodPart | LurePart, unknown>;
  readonly name: string;
  readonly drawing: Drawing;
  /** Its stats beside those of the gear in use. */
  readonly changes: readonly Change[];
  /** Weaker in every stat than the gear in use. */
  readonly isOutgrown: boolean;
}

export function GearCard({ offer, name, drawing, changes, isOutgrown }: GearCardProps): ReactNode {
  const { t } = useTranslation('shop');
  const { owned, equipped, price, action, upgrades } = offer;
  const take = (
    <ShopButton
      variant={owned || isOutgrown ? 'secondary' : 'gold'}
      action={action}
      price={owned ? undefined : <Coins amount={price} />}
    >
      {owned ? t('gear.equip') : t('buy')}
    </ShopButton>
  );
  return (
    <Card label={name} highlighted={equipped} className={styles.gear}>
      <CardHead
        picture={<Picture drawing={drawing} size={52} />}
        title={name}
        note={isOutgrown && t('gear.outgrown')}
        action={equipped ? <Done>{t('gear.equipped')}</Done> : take}
      />
      {equipped && (
        <div className={styles.upgrades}>
          {upgrades.map((upgrade) => (
            <Upgrade key={upgrade.part} offer={upgrade} />
          ))}
        </div>
      )}
      {!equipped && !isOutgrown && <Changes changes={changes} />}
    </Card>
  );
}
