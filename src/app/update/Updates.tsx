import { type ReactNode, useEffect, useState } from 'react';
import { keepOffline } from '@/platform/offline/keepOffline';
import { useStage } from '@/stage';
import { UpdateNotice } from './UpdateNotice';

/** For a screen that has no picture to wait for. */
const LONGEST_WAIT_MS = 8000;

/** True from the first painted picture on: until then, the network is the picture's. */
function useSettled(): boolean {
  const stage = useStage();
  const [settled, setSettled] = useState(() => stage.status.getState().status === 'ready');

  useEffect(() => {
    if (settled) return;
    const timer = setTimeout(() => setSettled(true), LONGEST_WAIT_MS);
    const stop = stage.status.subscribe(({ status }) => status === 'ready' && setSettled(true));
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [stage, settled]);

  return settled;
}

/** Keeps the site playable offline, and offers a new version once all of it is stored. */
export function Updates(): ReactNode {
  const settled = useSettled();
  const [outdated, setOutdated] = useState(false);
  useEffect(() => (settled ? keepOffline(setOutdated) : undefined), [settled]);
  return (
    outdated && (
      <UpdateNotice onReload={() => location.reload()} onClose={() => setOutdated(false)} />
    )
  );
}
