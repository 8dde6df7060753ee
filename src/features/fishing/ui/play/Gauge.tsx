import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import flyingTrout from '~icons/game-icons/flying-trout';
import { Icon } from '@/ui';
import { LONG_CAST } from '../../content/daily';
import { REELING } from '../../content/reeling';
import type { Cast } from '../../rules/cast/state';
import { useCast, useFishing } from '../context';
import styles from './Gauge.module.css';

const isFighting = ({ phase }: Cast): boolean => phase === 'reel';

function readings(cast: Cast): Record<'needle' | 'danger' | 'distance', number> {
  const { fight, power, phase } = cast;
  if (!fight || !isFighting(cast))
    return { needle: phase === 'idle' ? 0 : power, danger: 0, distance: 0 };
  return {
    needle: fight.tension,
    danger: Math.max(fight.strain, fight.slack),
    distance: fight.distance,
  };
}

const zones = {
  '--slack': REELING.slack,
  '--red': REELING.red,
  '--far': REELING.farWarning,
  '--long': LONG_CAST,
};

/** The swing's power, then the line's tension. It moves by style alone, with no React commit. */
export function Gauge(): ReactNode {
  const { t } = useTranslation('fishing');
  const { angler } = useFishing();
  const fighting = useCast(isFighting);
  const gauge = useRef<HTMLDivElement>(null);
  const meter = useRef<HTMLMeterElement>(null);

  useLayoutEffect(() => {
    const style = gauge.current?.style;
    for (const [name, share] of Object.entries(zones)) style?.setProperty(name, String(share));
    function show(cast: Cast): void {
      const shares = readings(cast);
      for (const [name, share] of Object.entries(shares))
        style?.setProperty(`--${name}`, share.toFixed(3));
      const rounded = shares.needle.toFixed(1);
      if (meter.current?.getAttribute('value') !== rounded)
        meter.current?.setAttribute('value', rounded);
    }
    show(angler.store.getState());
    return angler.store.subscribe(show);
  }, [angler]);

  return (
    <div ref={gauge} className={styles.gauge} data-fighting={fighting}>
      <meter
        ref={meter}
        className={styles.meter}
        aria-label={t(fighting ? 'play.tension' : 'play.power')}
      />
      <div className={styles.scale} aria-hidden>
        <span>{t(fighting ? 'play.slack' : 'play.near')}</span>
        <div className={styles.spool}>
          <div className={styles.swimmer}>
            <Icon shape={flyingTrout} />
          </div>
        </div>
        <span>{t(fighting ? 'play.snap' : 'play.far')}</span>
      </div>
      <div className={styles.track}>
        <div className={styles.zones}>
          <div className={styles.cover} />
          <div className={styles.danger} />
        </div>
        <div className={styles.needle} />
      </div>
    </div>
  );
}
