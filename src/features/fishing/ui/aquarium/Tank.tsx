import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Point } from '@/core/geometry';
import type { Sound } from '@/platform/audio/sound';
import { createCamera, Hotspot, Playfield } from '@/stage';
import { lazyPart } from '@/ui';
import { useSound } from '@/ui/services';
import type { KeptFish } from '../../rules/aquarium';
import { useWording } from '../useWording';
import { frameTank, homeOf } from '../../scene/tank/layout';
import { residentSheet } from '../../scene/tank/residentSheet';
import { createSchool } from '../../scene/tank/school';

const TankScene = lazyPart(async () => (await import('../../scene/tank/TankScene')).TankScene);

const BUBBLING: Sound = {
  voices: [0, 1, 2].map((bubble) => ({
    wave: 'sine',
    pitch: 320 + bubble * 110,
    slideTo: 760 + bubble * 160,
    delay: bubble * 0.07,
    length: 0.07,
    level: 0.14,
  })),
};

interface TankProps {
  readonly fish: readonly KeptFish[];
  readonly chosen: number | undefined;
  readonly onChoose: (id: number | undefined) => void;
}

export function Tank({ fish, chosen, onChoose }: TankProps): ReactNode {
  const { t } = useTranslation(['aquarium', 'fishing']);
  const wording = useWording();
  const play = useSound();
  const [camera] = useState(() => createCamera(frameTank));
  const [school] = useState(createSchool);
  // Fish only leave while the tank is on screen, so one sheet serves the whole visit.
  const [sheet] = useState(() => residentSheet(fish));
  const [focused, setFocused] = useState<number>();
  const tank = frameTank(useStore(camera.store, ({ viewport }) => viewport)).bounds;

  function tap(point: Point): void {
    const tapped = school.fishAt(point);
    if (!tapped) {
      school.knock(point);
      play(BUBBLING);
    }
    onChoose(tapped?.id);
  }

  return (
    <Playfield
      camera={camera}
      onTap={tap}
      scene={
        <TankScene school={school} sheet={sheet} fish={fish} chosen={chosen} focused={focused} />
      }
    >
      {fish.map(({ id, species, variant, kg }, index) => (
        <div key={id} onFocus={() => setFocused(id)} onBlur={() => setFocused(undefined)}>
          <Hotspot
            area={homeOf(index, fish.length, tank)}
            label={t('fish', {
              name: wording.fish(species),
              variant: t(`fishing:variants.${variant}`),
              weight: wording.kg(kg),
            })}
            onPress={() => onChoose(id)}
          />
        </div>
      ))}
    </Playfield>
  );
}
