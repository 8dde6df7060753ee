import { test as base, expect } from '@playwright/test';

export const SCREENS = {
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 720 } },
};

const BLOCKED_WORKER = 'Service Worker registration blocked by Playwright';

/** Every journey also proves a clean console, and that no other host was asked for anything. */
export const test = base.extend({
  /** Console messages that a test causes on purpose. */
  expectedComplaint: [/^$/, { option: true }],
  context: async ({ context, baseURL, expectedComplaint }, provide) => {
    const complaints = [];
    context.on('console', (message) => {
      if (message.text() === BLOCKED_WORKER) return;
      if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
    });
    context.on('weberror', (fault) => complaints.push(String(fault.error())));
    context.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(baseURL) && !/^(blob|data):/.test(url))
        complaints.push(`Asked for ${url}`);
    });
    await provide(context);
    expect(complaints.filter((text) => !expectedComplaint.test(text))).toEqual([]);
  },
});

export const button = (scope, name) => scope.getByRole('button', { name }).first();

export { expect };
