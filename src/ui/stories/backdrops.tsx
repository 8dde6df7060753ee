import type { Decorator } from '@storybook/react-vite';
import styles from './backdrops.module.css';
import { Plaque } from '..';

export const onMeadow: Decorator = (Story) => (
  <div className={styles.meadow}>
    <Story />
  </div>
);

export const onPlaque: Decorator = (Story) => (
  <div className={styles.meadow}>
    <Plaque padding="roomy" className={styles.plaque}>
      <Story />
    </Plaque>
  </div>
);
