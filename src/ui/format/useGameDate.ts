import { useMoment } from '../services';
import { useFormat } from './useFormat';

/** Words a moment of game time as the device's clock would show it. */
export function useGameDate(): (at: number) => string {
  const format = useFormat();
  const rewound = useMoment((moment) => moment.rewound);
  return (at) => format.date(at - rewound);
}
