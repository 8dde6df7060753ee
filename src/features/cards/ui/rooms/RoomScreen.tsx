import type { ReactNode } from 'react';
import { landOf } from '../../rules/run/state';
import { RunBar } from '../run/RunBar';
import { useTable } from '../run/table';
import { Tablecloth } from '../run/Tablecloth';
import { Room } from './Room';

export function RoomScreen({ tools }: { readonly tools: ReactNode }): ReactNode {
  const { run } = useTable();
  const { stage } = run;
  const isAnswered =
    (stage.kind === 'event' && stage.outcome) || (stage.kind === 'chest' && stage.gains);
  return (
    <Tablecloth
      land={landOf(run)}
      page={isAnswered ? 'answered' : 'asking'}
      bar={<RunBar tools={tools} />}
    >
      <Room />
    </Tablecloth>
  );
}
