import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Point } from '@/core/geometry';
import { createCamera, Hotspot, Playfield } from '@/stage';
import {
  Button,
  deferred,
  Icon,
  isPopupOpen,
  lazyPart,
  Plaque,
  RoundButton,
  takeLostFocus,
  Title,
  useKeyDown,
  useToast,
  VisuallyHidden,
} from '@/ui';
import { useReducedMotion, useSound } from '@/ui/services';
import { type Room, ROWS } from '../../rules/map/layout';
import { currentRoom, mapOf, nextRooms } from '../../rules/run/rooms';
import { heroOf, landOf } from '../../rules/run/state';
import { enemyAdvice } from '../../rules/wording/enemyText';
import { mapFraming, roomArea, roomAt, roomPoint } from '../../scene/mapLayout';
import { MARKS } from '../icons/marks';
import { RunBar } from '../run/RunBar';
import { useTable } from '../run/table';
import { cardSounds } from '../sounds';
import { useWords } from '../useWords';
import { Legend } from './Legend';
import styles from './MapScreen.module.css';

const MapScene = lazyPart(async () => (await import('../../scene/MapScene')).MapScene);
const LegendPopup = deferred(async () => (await import('./LegendPopup')).LegendPopup);

const WALK_MS = 600;
const BAR_INSETS = { top: 56, bottom: 64 };
const KEY_SCROLLS: Readonly<Partial<Record<string, number>>> = {
  ArrowUp: -80,
  ArrowDown: 80,
  PageUp: -400,
  PageDown: 400,
};

interface MapScreenProps {
  readonly tools: ReactNode;
  /** Given when the map is only looked at from a room, and no trail can be taken yet. */
  readonly onBack?: () => void;
}

export function MapScreen({ tools, onBack }: MapScreenProps): ReactNode {
  const { t, lore } = useWords();
  const { run, dispatch, heading } = useTable();
  const { setup, land, path } = run;
  const play = useSound();
  const toast = useToast();
  const still = useReducedMotion();
  const rooms = useMemo(() => mapOf({ setup, land }), [setup, land]);
  const choices = useMemo(() => nextRooms({ path }, rooms), [path, rooms]);
  const trail = useMemo(() => path.map((column, index) => ({ row: index + 1, column })), [path]);
  const [goal, setGoal] = useState<Room>();
  const [isLegendOpen, setLegendOpen] = useState(false);
  const [camera] = useState(() =>
    createCamera((viewport) => ({ ...mapFraming(viewport), insets: BAR_INSETS }), {
      y: roomPoint({ row: run.path.length + 1, column: 1 }).y,
    }),
  );

  // The token walks first, so that the choice is seen before the page turns.
  const enter = useEffectEvent((column: number) => dispatch({ type: 'enterRoom', column }));
  useEffect(() => {
    if (!goal) return undefined;
    const timer = setTimeout(() => enter(goal.column), still ? 0 : WALK_MS);
    return () => clearTimeout(timer);
  }, [goal, still]);

  const scrollBy = (distance: number): void => camera.panBy({ x: 0, y: -distance });

  useKeyDown((event) => {
    if (event.defaultPrevented || isPopupOpen()) return;
    if (event.code === 'Escape') onBack?.();
    const distance = KEY_SCROLLS[event.code];
    if (distance) scrollBy(distance);
  });

  function explain({ type, enemies: [foe] }: Room): void {
    play(cardSounds.pick);
    toast(
      type === 'boss' && foe
        ? enemyAdvice(lore, foe)
        : `${t(`rooms.${type}.name`)}. ${t(`rooms.${type}.about`)}`,
    );
  }

  function press(room: Room): void {
    if (onBack || !choices.includes(room)) return explain(room);
    if (goal) return;
    play(cardSounds.steps);
    setGoal(room);
  }

  function tapAt(point: Point): void {
    const room = roomAt(point, rooms, choices);
    if (room) press(room);
  }

  const progress = t('map.choose', { row: run.path.length + 1, rows: ROWS });
  const selected = goal ?? choices.find(({ column }) => column === heading);
  const scene = (
    <MapScene
      land={landOf(run)}
      hero={heroOf(run)}
      rooms={rooms}
      path={trail}
      current={selected ?? currentRoom(run, rooms)}
      choices={choices}
      selected={selected}
    />
  );

  return (
    <div className={styles.map} onWheel={({ deltaY }) => isPopupOpen() || scrollBy(deltaY)}>
      <VisuallyHidden ref={takeLostFocus} tabIndex={-1}>
        {onBack ? t('map.look') : progress}
      </VisuallyHidden>
      <Playfield camera={camera} scene={scene} onTap={tapAt}>
        <nav aria-label={t('map.ways')}>
          {choices.map((room) => {
            const onward = rooms.filter(
              ({ row, column }) => row === room.row + 1 && room.next.includes(column),
            );
            const label = [
              t('map.room', { name: t(`rooms.${room.type}.name`), column: room.column }),
              ...(onward.length > 0
                ? [
                    t('map.onward', {
                      rooms: onward.map(({ type }) => t(`rooms.${type}.name`)).join(', '),
                    }),
                  ]
                : []),
            ].join(' ');
            return (
              <Hotspot
                key={room.column}
                area={roomArea(room)}
                label={label}
                onPress={() => press(room)}
              />
            );
          })}
        </nav>
      </Playfield>
      <RunBar tools={tools} />
      <div className={styles.foot}>
        {onBack ? (
          <Button variant="primary" onClick={onBack}>
            {t('map.back')}
          </Button>
        ) : (
          <Plaque padding="tight" className={styles.land}>
            <Title level={1} size="small">
              {lore(`lands.${landOf(run)}`)}
            </Title>
            <span aria-hidden>{progress}</span>
          </Plaque>
        )}
        <RoundButton
          label={t('map.legend')}
          icon={<Icon shape={MARKS.map} />}
          onClick={() => setLegendOpen(true)}
        />
      </div>
      <Plaque as="section" className={styles.legend} aria-label={t('map.legend')}>
        <Legend brief />
      </Plaque>
      {isLegendOpen && <LegendPopup onClose={() => setLegendOpen(false)} />}
    </div>
  );
}
