import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RESOURCE_IDS, type Resources } from '@/core/resources';
import { done } from '@/core/result';
import { Button } from '@/ui';
import { useRealmText } from '@/ui/realm';
import { useGame } from '../visit';
import { DeveloperSection } from './DeveloperSection';

const GRANT = 1000;

export function RealmSection(): ReactNode {
  const { t } = useTranslation('app');
  const words = useRealmText();
  const { developer, town } = useGame();

  const grant = (resources: Resources): void =>
    developer.cheat(() => {
      town.credit(resources);
      return done;
    });

  return (
    <DeveloperSection title={t('developer.town')}>
      {RESOURCE_IDS.map((resource) => (
        <Button key={resource} onClick={() => grant({ [resource]: GRANT })}>
          +{words.resources({ [resource]: GRANT })}
        </Button>
      ))}
      <Button onClick={() => developer.cheat(() => town.pay({ food: town.amount('food') }))}>
        {t('developer.spoilFood')}
      </Button>
    </DeveloperSection>
  );
}
