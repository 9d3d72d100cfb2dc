import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createSandbox, demoSeed, type Sandbox, type Seed } from 'brainkit-sandbox';
import { build } from 'esbuild';
import express from 'express';
import { HttpResponse, http } from 'msw';
import { setupServer } from 'msw/node';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { listen, localUrl } from '../../../server/node/express/listen.ts';
import {
  type Finding,
  interleaved,
  millisecondsOf,
  percentile,
  ratio,
  sized,
  timings,
  under,
  withoutTarget,
} from './measure.ts';
import { credentials, scratchFolder } from './servers.ts';

const listUrl = 'http://localhost/v1/collections';
const init = { headers: credentials };

async function againstMsw(sandbox: Sandbox): Promise<Finding> {
  const list = async (send: Sandbox['fetch']): Promise<Record<string, unknown>> => (await send(listUrl, init)).json();
  const meanMs = async (send: Sandbox['fetch']): Promise<number> =>
    (await millisecondsOf(() => timings(sized(1000), () => list(send)))) / sized(1000);
  const body = await list(sandbox.fetch);
  const mock = setupServer(http.get(listUrl, () => HttpResponse.json(body)));
  const times = await interleaved(11, {
    sandbox: () => meanMs(sandbox.fetch),
    msw: () => {
      mock.listen({ onUnhandledRequest: 'error' });
      return meanMs(fetch).finally(() => mock.close());
    },
  });
  const measure = 'A list through `sandbox.fetch`, against a fixed MSW handler';
  return ratio(measure, [times.sandbox, times.msw], 'ms', 'at most', 1);
}

/** The brainkit-sandbox package in Node. */
export async function inProcess(): Promise<Finding[]> {
  await using first = await createSandbox();
  const open = async (seed?: Seed): Promise<void> => (await createSandbox({ seed })).close();
  const secondMs = await millisecondsOf(open);
  const otherSeeds = await timings(5, (index) => open({ ...demoSeed(), groups: [{ name: `Group ${index}` }] }));
  const resets: number[] = [];
  for (let round = 0; round < sized(100); round++) {
    await first.brainfish.createCollection({ name: 'To be undone' });
    resets.push(await millisecondsOf(first.reset));
  }
  return [
    under('A second `createSandbox()`', secondMs, 30, 'ms'),
    withoutTarget('The same with another seed, which has the demo articles', percentile(otherSeeds, 0.5), 'ms'),
    under('A reset of it, after a write', percentile(resets, 0.5), 5, 'ms'),
    await againstMsw(first),
  ];
}

const pageScript = `
  import { createSandbox } from 'brainkit-sandbox';
  const sandbox = await createSandbox();
  const { data } = await sandbox.brainfish.listCollections({});
  if (data.length > 0) window.answeredAt = performance.now();`;

/** The same package in a page, from the start of navigation. */
export async function browser(): Promise<Finding[]> {
  // Only this benchmark needs a browser.
  const { launchOptions } = await import('../../test/support/browser.ts');
  const { chromium } = await import('@playwright/test');
  const folder = scratchFolder();
  const stdin = { contents: pageScript, resolveDir: packagePath() };
  await build({ stdin, bundle: true, minify: true, format: 'esm', outfile: join(folder, 'page.js') });
  await writeFile(join(folder, 'index.html'), '<!doctype html><script type="module" src="page.js"></script>');
  const server = createServer(express().use(express.static(folder)));
  const url = localUrl(await listen(server, { host: '127.0.0.1', port: 0 }));
  await using instance = await chromium.launch(launchOptions);
  const firstAnswerMs = async (): Promise<number> => {
    await using page = await instance.newPage();
    await page.goto(url);
    return Number(await (await page.waitForFunction('window.answeredAt')).jsonValue());
  };
  const times = await interleaved(5, { firstAnswerMs }).finally(() => server.close());
  return [under('Its first answer in Chromium, with an empty cache', times.firstAnswerMs, 1000, 'ms')];
}
