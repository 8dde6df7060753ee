import { type ReactNode, useState } from 'react';
import { Icon, RoundButton } from '@/ui';
import { ROWS } from '../../rules/map/layout';
import { landOf } from '../../rules/run/state';
import { MARKS } from '../icons/marks';
import { MapScreen } from '../map/MapScreen';
import { RunBar } from '../run/RunBar';
import { useTable } from '../run/table';
import { Tablecloth } from '../run/Tablecloth';
import { useWords } from '../useWords';
import { Room } from './Room';
import { useWayOn } from './useWayOn';

export function RoomScreen({ tools }: { readonly tools: ReactNode }): ReactNode {
  const { t } = useWords();
  const { run, isReplay } = useTable();
  const [isLookingAhead, lookAhead] = useState(false);
  const { stage, path } = run;
  const wayOn = useWayOn(stage);
  if (isLookingAhead) return <MapScreen tools={tools} onBack={() => lookAhead(false)} />;

  const isAnswered =
    (stage.kind === 'event' && stage.outcome) || (stage.kind === 'chest' && stage.gains);
  const hasRoadAhead = stage.kind !== 'over' && path.length < ROWS;
  const roomTools = (
    <>
      {tools}
      {hasRoadAhead && !isReplay && (
        <RoundButton
          label={t('map.look')}
          icon={<Icon shape={MARKS.map} />}
          onClick={() => lookAhead(true)}
        />
      )}
    </>
  );
  return (
    <Tablecloth
      land={landOf(run)}
      page={isAnswered ? 'answered' : 'asking'}
      bar={<RunBar tools={roomTools} />}
      wayOn={!isReplay && wayOn}
    >
      <Room />
    </Tablecloth>
  );
}
