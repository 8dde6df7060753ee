import { useEffect } from 'react';
import { keysOf } from '@/core/collections';
import { seededRandom } from '@/core/random';
import { useServices } from '@/ui/services';
import { paths } from '../paths';
import { sing } from './song';
import { STYLES } from './styles';

export function Music({ path }: { readonly path: string }): null {
  const { speaker, moment } = useServices();
  const place = keysOf(STYLES).find((name) => paths[name] === path) ?? 'town';

  useEffect(() => {
    const song = sing(STYLES[place], seededRandom('music', moment.getState().now));
    return speaker.perform(() => song.next().value);
  }, [speaker, moment, place]);

  return null;
}
