import puppeteer from 'puppeteer-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { launchOptions, onPath } from '../../scripts/test/support/browser.ts';
import { hostStatically } from '../../scripts/test/support/docs-site.ts';

// Puppeteer, because Playwright cannot drive a stock Firefox, and turns off the cache that keeps a page alive for Back.

const slow = { timeout: 180_000 };
const soon = { timeout: 60_000 };

const browsers = {
  Chromium: (isCached: boolean) => ({
    ...launchOptions,
    args: [
      ...launchOptions.args,
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...(isCached ? [] : ['--disable-back-forward-cache']),
    ],
  }),
  Firefox: (isCached: boolean) => ({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? onPath('firefox'),
    extraPrefsFirefox: {
      // No name resolves, so the browser can reach no other host.
      'network.dns.disabled': true,
      'fission.bfcacheInParent': true,
      'browser.sessionhistory.max_total_viewers': isCached ? 3 : 0,
    },
  }),
};

describe.each([
  ['Chromium', 'on'],
  ['Chromium', 'off'],
  ['Firefox', 'on'],
  ['Firefox', 'off'],
])('in %s, with the cache of pages %s, Back', (name, cache) => {
  async function open(path: string) {
    const root = await hostStatically();
    const browser = await puppeteer.launch({ ...browsers[name](cache === 'on'), timeout: 120_000 });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(root + path);
    const read = (selector: string, property: string) =>
      page.$eval(selector, (element, key) => element[key], property).catch(() => undefined);
    const arrivedAt = (isThere: (address: string) => boolean) =>
      expect
        .poll(async () => {
          const [address, state] = await page.evaluate(() => [location.href, document.readyState]).catch(() => []);
          return state === 'complete' && isThere(address);
        }, soon)
        .toBe(true);

    /** Follows a link, does something on that page, and goes Back. Says whether the browser kept the first page alive. */
    async function makeDetour(link, meanwhile = async () => {}) {
      await page.evaluate(() => Object.assign(window, { wasHere: true }) && undefined);
      await link.click();
      await arrivedAt((address) => address !== root + path);
      await meanwhile();
      await page.evaluate(() => void setTimeout(() => history.back()));
      await arrivedAt((address) => address === root + path);
      const optsOut = name === 'Firefox' && (await page.$('.run')) !== null;
      const isKeptAlive = await page.evaluate(() => 'wasHere' in window);
      expect(isKeptAlive, 'kept alive').toBe(cache === 'on' && !optsOut);
      return isKeptAlive;
    }

    async function run(button: string, status: string) {
      await page.click(button);
      await expect.poll(() => read('.exchange.main .status', 'textContent'), soon).toBe(status);
    }
    return { page, read, run, arrivedAt, makeDetour };
  }

  test.each([
    ['sdk.html#errors', 'article a[href*=".html"]'],
    ['operations/updateAgent.html#request', '.more .basis a'],
  ])('returns to the same place in %s, and not to its heading', slow, async (path, links) => {
    const { page, makeDetour } = await open(path);
    await (await page.$('.more summary'))?.click();
    const topOf = (selector: string) => page.$$eval(selector, (all) => all.at(-1).getBoundingClientRect().top);
    const link = (await page.$$(links)).at(-1);
    await link.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const before = await topOf(links);
    expect(await topOf(path.replace(/.*#/, '#'))).toBeLessThan(-1000);
    const isKeptAlive = await makeDetour(link);
    await expect.poll(() => topOf(links), soon).toBeCloseTo(before, -1);
    // The browser returns to the place first, and a script may leave it afterwards. This timer fires after the page's.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1000)));
    expect(await topOf(links)).toBeCloseTo(before, -1);
    // No browser gives the focus back in a page that it loads again.
    expect(await page.$$eval(links, (all) => all.at(-1) === document.activeElement)).toBe(isKeptAlive);
  });

  test('returns to the example as it was edited, and to what another page did to the sandbox', slow, async () => {
    const { page, read, run, makeDetour } = await open('operations/updateMcpServer.html');
    const shown = (part: string) => `.example:not([hidden]) ${part}`;
    await page.click('.choices a:last-child');
    const chosen = await read('.choices a:last-child', 'textContent');
    await page.type(shown('textarea'), ' ');
    const mine = await read(shown('textarea'), 'value');
    await run(shown('.run'), '200');

    await makeDetour(await page.$('.errors a'), async () => {
      await page.$eval(
        'textarea',
        (editor, path) => {
          editor.value = `curl -X DELETE ${path} -H 'Authorization: Bearer bbpat_demo_publish'`;
          editor.dispatchEvent(new Event('input'));
        },
        /http\S+/.exec(mine)[0],
      );
      await run('.run', '204');
    });
    expect(await read('.choices [aria-current]', 'textContent')).toBe(chosen);
    expect(await read(shown('textarea'), 'value')).toBe(mine);
    await run(shown('.run'), '404');
  });

  test('to a page with no sample loses nothing for the next page', slow, async () => {
    const { page, run, arrivedAt, makeDetour } = await open('apis/orchestration.html');
    const link = 'main a[href$="/deleteMcpServer.html"]';
    await makeDetour(await page.$(link), () => run('.run', '204'));
    await page.click(link);
    await arrivedAt((address) => address.endsWith('deleteMcpServer.html'));
    await run('.run', '404');
  });
});
