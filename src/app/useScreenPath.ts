import { useState } from 'react';
import { useLocation } from 'wouter';
import { paths } from './paths';

interface ScreenPath {
  readonly path: string;
  /** Set while the settings lie open over the screen. */
  readonly closeSettings?: () => void;
}

/** The settings have an address, but open over the screen that led to them, which stays as it was. */
export function useScreenPath(): ScreenPath {
  const [path, navigate] = useLocation();
  const [cameFrom, setCameFrom] = useState<string>();
  if (path !== paths.settings) {
    if (path !== cameFrom) setCameFrom(path);
    return { path };
  }
  return cameFrom === undefined
    ? { path: paths.town, closeSettings: () => navigate(paths.town, { replace: true }) }
    : { path: cameFrom, closeSettings: () => history.back() };
}
