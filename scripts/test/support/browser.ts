import { execFileSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { onTestFinished } from 'vitest';

export const onPath = (program: string) => execFileSync('which', [program], { encoding: 'utf8' }).trim();

export const launchOptions = {
  executablePath: process.env.CHROMIUM_PATH ?? onPath('chromium'),
  // No name but localhost resolves, so neither a page nor the browser can reach another host.
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
  ],
};

/** A page that records its script errors, and each request for anything but loopback. */
export async function openPage(options = {}) {
  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => browser.close());
  const page = await browser.newPage(options);
  page.setDefaultTimeout(15_000);
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('request', (request) => {
    if (!/^(http:\/\/(127\.0\.0\.1|localhost):|data:|blob:|file:)/.test(request.url())) problems.push(request.url());
  });
  return { page, problems };
}
