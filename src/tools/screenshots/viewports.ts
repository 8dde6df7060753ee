const TOUCH = { hasTouch: true, isMobile: true };

/** Each gives a picture of 1280×720, on its side or upright. */
export const VIEWPORTS = {
  desktop: { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1 },
  portrait: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, ...TOUCH },
  landscape: { viewport: { width: 800, height: 450 }, deviceScaleFactor: 1.6, ...TOUCH },
} as const;
