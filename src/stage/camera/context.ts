import { createRequiredContext } from '@/ui/services';
import type { Camera } from './camera';

export const [CameraContext, useCamera] = createRequiredContext<Camera>('CameraContext');
