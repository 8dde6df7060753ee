import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { headcount, type Troops } from '@/core/troops';
import {
  Button,
  EmptyNote,
  Facts,
  List,
  ListRow,
  Note,
  Picture,
  Popup,
  Stack,
  useToast,
} from '@/ui';
import { MusterPicker, realmSounds, TroopAmounts, usePosting, useRealmText } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { targetPicture } from '../../art/targetPicture';
import { tributeFor } from '../../rules/circle';
import type { Circle } from '../../rules/queries/relations';
import type { Mark } from '../../rules/state';
import { ActionButton } from '../ActionButton';
import { useWorld } from '../context';
import { useWording } from '../useWording';
import styles from './Circle.module.css';
import { ReleaseButton } from './Friendship';

interface LendingProps {
  readonly circle: Circle;
  readonly free: Troops;
}

function Lending({ circle: { lent, room, tribute, help }, free }: LendingProps): ReactNode {
  const { t } = useTranslation('world');
  const words = useRealmText();
  const toast = useToast();
  const { picker, soldiers } = usePosting(lent, free);
  const count = headcount(soldiers);
  const next = count === headcount(lent) ? undefined : words.perHour(tributeFor(count));
  return (
    <>
      <Stack gap={1}>
        <MusterPicker label={t('circle.lent')} room={room} {...picker} />
        <Stack className={styles.lend}>
          <ActionButton
            variant="primary"
            sound={realmSounds.drums}
            action={{ type: 'setLent', soldiers }}
            onDone={() => toast(t('news.lent', { soldiers: words.soldiers(count) }))}
          >
            {t(count < headcount(lent) ? 'circle.takeBack' : 'circle.lend')}
          </ActionButton>
        </Stack>
      </Stack>
      <Facts
        rows={[
          { label: t('circle.tribute'), value: words.perHour(tribute), next },
          { label: t('circle.room'), value: room },
          { label: t('circle.help'), value: <TroopAmounts troops={help} /> },
        ]}
      />
      <Note>{t('circle.about')}</Note>
    </>
  );
}

interface CirclePopupProps {
  readonly free: Troops;
  readonly onCourt: (neighbour: Mark) => void;
  readonly onClose: () => void;
}

export function CirclePopup({ free, onCourt, onClose }: CirclePopupProps): ReactNode {
  const { t } = useTranslation('world');
  const { name } = useWording();
  const world = useWorld();
  const circle = useLive(world.circle);
  const { allies, mostAllies } = circle;
  const courted = useLive(() =>
    world.map.neighbours
      .flatMap(({ id }) => world.friendship(id) ?? [])
      .filter(({ isAlly }) => !isAlly)
      .filter(({ gifts }, place) => gifts > 0 || place === 0),
  );

  return (
    <Popup title={t('circle.title')} onClose={onClose}>
      {allies.length === 0 ? (
        <EmptyNote>{t('circle.empty')}</EmptyNote>
      ) : (
        <>
          <Lending key={allies.length} circle={circle} free={free} />
          <strong>{t('circle.allies', { taken: allies.length, most: mostAllies })}</strong>
        </>
      )}
      <List>
        {allies.map((ally) => (
          <ListRow
            key={ally.id}
            highlighted
            picture={<Picture drawing={targetPicture(ally)} size={44} />}
            title={name(ally)}
            note={t('map.ally')}
            action={<ReleaseButton neighbour={ally.id} />}
          />
        ))}
        {courted.map(({ neighbour, gifts, giftsToJoin }) => (
          <ListRow
            key={neighbour.id}
            picture={<Picture drawing={targetPicture(neighbour)} size={44} />}
            title={name(neighbour)}
            note={t('circle.courted', { gifts, giftsToJoin })}
            action={
              <Button size="small" onClick={() => onCourt(neighbour)}>
                {t('gifts.tab')}
              </Button>
            }
          />
        ))}
      </List>
    </Popup>
  );
}
