import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { allOf } from '@/platform/page';
import { useStage } from '@/stage';
import { fetchLazyParts } from '@/ui';
import { NAMESPACES } from './textFiles';

interface FirstPictureProps {
  readonly path: string;
  readonly onPainted: (() => void) | undefined;
}

/**
 * Shares a `Suspense` with the screen, and leaves the line to it until it is painted. Then it
 * fetches all that a tap may open.
 */
export function FirstPicture({ path, onPainted }: FirstPictureProps): null {
  const { canvas, status } = useStage();
  const { i18n } = useTranslation();

  useEffect(() => {
    let timer: number | undefined;
    function goOn(): void {
      timer = undefined;
      onPainted?.();
      void fetchLazyParts();
      void i18n.loadNamespaces(NAMESPACES);
    }
    function goOnIfPainted(): void {
      if (canvas.isConnected && status.getState().status === 'loading') return;
      // In a task of its own, since the one that draws the first picture is long already.
      timer ??= window.setTimeout(goOn);
    }
    goOnIfPainted();
    return allOf(status.subscribe(goOnIfPainted), () => window.clearTimeout(timer));
  }, [canvas, status, i18n, path, onPainted]);

  return null;
}
