import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createSandbox, demoSeed, type Sandbox } from 'brainkit-sandbox';
import { sandboxHandlers } from 'brainkit-sandbox/msw';
import { build } from 'esbuild';
import express from 'express';
import type { HttpHandler } from 'msw';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { listen, localUrl } from '../../../server/node/express/listen.ts';
import {
  comparison,
  type Finding,
  interleaved,
  percentile,
  ratio,
  sized,
  timings,
  under,
  withoutTarget,
} from './measure.ts';
import { fetchSample, fixedHandler, underMsw } from './msw.ts';
import { sample } from './samples.ts';
import { runNode, scratchFolder } from './servers.ts';

const fiveCalls = ['listCollections', 'getDocument', 'searchDocuments', 'createDocument', 'listMcpServers'].map((id) =>
  sample(id),
);

/** What one test does. The test with fixed handlers has nothing to reset. */
async function oneTest(sandbox: Sandbox): Promise<Finding[]> {
  const fixed: HttpHandler[] = [];
  for (const call of fiveCalls) fixed.push(fixedHandler({ ...call, answer: await fetchSample(sandbox.fetch, call) }));
  const callFive = async (send: Sandbox['fetch']): Promise<void> => {
    for (const call of fiveCalls) await fetchSample(send, call);
  };
  const medianMs = async (test: () => Promise<void>): Promise<number> =>
    percentile(await timings(sized(50), test), 0.5);
  const times = await interleaved(11, {
    fixed: () => underMsw(fixed, () => medianMs(() => callFive(fetch))),
    msw: () => underMsw(sandboxHandlers(sandbox), () => medianMs(() => sandbox.reset().then(() => callFive(fetch)))),
    direct: () => medianMs(() => sandbox.reset().then(() => callFive(sandbox.fetch))),
    fresh: () =>
      medianMs(async () => {
        await using fresh = await createSandbox();
        await callFive(fresh.fetch);
      }),
  });
  const measure = 'A reset and five different calls';
  return [
    ratio(`${measure} under MSW, against fixed MSW handlers`, [times.msw, times.fixed], 'ms', 'at most', 1.5),
    ratio('The same through `sandbox.fetch`', [times.direct, times.fixed], 'ms', 'at most', 1.5),
    comparison('The same with a new sandbox and its close, in place of the reset', [times.fresh, times.fixed], 'ms'),
  ];
}

const { path, headers } = sample('listCollections');
const firstCall = `(${JSON.stringify(`http://localhost${path}`)}, ${JSON.stringify({ headers })})`;
const starts = {
  sandbox: `
    import { createSandbox } from 'brainkit-sandbox';
    const response = await (await createSandbox()).fetch${firstCall};`,
  msw: `
    import { http, HttpResponse } from 'msw';
    import { setupServer } from 'msw/node';
    setupServer(http.get('*${path}', () => HttpResponse.json({ data: [{}] }))).listen();
    const response = await fetch${firstCall};`,
};

/** What each test file pays first, from the start of its process to the first answer. */
async function oneStart(): Promise<Finding> {
  const startMs = (program: string) => async (): Promise<number> => {
    const source = `${program} if ((await response.json()).data.length > 0) console.log(performance.now());`;
    return Number.parseFloat(await runNode(['--input-type=module', '--eval', source]));
  };
  const times = await interleaved(11, { sandbox: startMs(starts.sandbox), msw: startMs(starts.msw) });
  const measure = "Import, create and one call in a new process, against MSW's start";
  return ratio(measure, [times.sandbox, times.msw], 'ms', 'at most', 1.25);
}

/** The brainkit-sandbox package in Node. */
export async function inProcess(): Promise<Finding[]> {
  await using first = await createSandbox();
  const otherSeeds = await timings(5, async (index) => {
    await using _other = await createSandbox({ seed: { ...demoSeed(), groups: [{ name: `Group ${index}` }] } });
  });
  return [
    ...(await oneTest(first)),
    await oneStart(),
    withoutTarget('`createSandbox()` with a new seed, which has the demo articles', percentile(otherSeeds, 0.5), 'ms'),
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
