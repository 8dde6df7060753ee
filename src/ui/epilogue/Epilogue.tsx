import { type ReactNode, useState } from 'react';
import type { Sound } from '@/platform/audio/sound';
import { Button } from '../buttons/Button';
import { Popup } from '../popups/Popup';
import { type Fact, Facts } from '../readouts/Facts';
import { sounds } from '../sounds';
import styles from './Epilogue.module.css';

interface EpiloguePage {
  readonly picture: ReactNode;
  readonly text: string;
}

interface EpilogueProps {
  readonly title: string;
  readonly pages: readonly EpiloguePage[];
  /** Listed on the last page. */
  readonly deeds: readonly Fact[];
  readonly nextLabel: string;
  readonly closeLabel: string;
  readonly closeSound?: Sound;
  readonly onClose: () => void;
}

/** The end of a story, told page by page. Only its last page closes it. */
export function Epilogue(props: EpilogueProps): ReactNode {
  const { title, pages, deeds, nextLabel, closeLabel, closeSound = sounds.reward, onClose } = props;
  const [turned, setTurned] = useState(0);
  const page = pages[turned];
  const isLast = turned >= pages.length - 1;

  return (
    <Popup
      title={title}
      size="wide"
      footer={
        <Button
          variant="primary"
          sound={isLast ? closeSound : sounds.open}
          onClick={isLast ? onClose : () => setTurned(turned + 1)}
        >
          {isLast ? closeLabel : nextLabel}
        </Button>
      }
    >
      <div className={styles.spread}>
        <div className={styles.plate}>{page?.picture}</div>
        <div className={styles.words} aria-live="polite">
          <p key={turned}>{page?.text}</p>
          {isLast && <Facts rows={deeds} />}
        </div>
      </div>
    </Popup>
  );
}
