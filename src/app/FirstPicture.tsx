import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStage } from '@/stage';
import { fetchLazyParts } from '@/ui';
import { NAMESPACES } from './textFiles';

interface FirstPictureProps {
  readonly path: string;
  readonly onPainted: () => void;
}

/**
 * Shares a `Suspense` with the screen, and leaves the line to it until it is painted. Then it
 * fetches all that a tap may open.
 */
export function FirstPicture({ path, onPainted }: FirstPictureProps): null {
  const { canvas, status } = useStage();
  const { i18n } = useTranslation();

  useEffect(() => {
    function goOnIfPainted(): void {
      if (canvas.isConnected && status.getState().status === 'loading') return;
      onPainted();
      void fetchLazyParts();
      void i18n.loadNamespaces(NAMESPACES);
    }
    goOnIfPainted();
    return status.subscribe(goOnIfPainted);
  }, [canvas, status, i18n, path, onPainted]);

  return null;
}
