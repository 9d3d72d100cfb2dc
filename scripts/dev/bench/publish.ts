import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { generateDocument } from '../../../server/apis/brainfish/seed-generators.ts';
import { type Finding, ratio, sized } from './measure.ts';
import { call, cliPath, launchKit, scratchFolder } from './servers.ts';

const units = { time: 'ms', 'CPU time': 'ms', memory: 'MB', requests: 'requests' };
type Cost = Record<keyof typeof units, number>;

// Loaded before the command, so that the figures are the command's own and none of the server's.
const meter = `let requests = 0;
(await import('node:diagnostics_channel')).subscribe('undici:request:create', () => requests++);
process.on('exit', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  console.error(JSON.stringify({ 'CPU time': (userCPUTime + systemCPUTime) / 1000, memory: maxRSS / 1024, requests }));
});`;

/** Sections of ten pages. Each page links to its section, and each section to a page that is made after it. */
export function writePages(count: number): string {
  const root = scratchFolder();
  for (let index = 0; index < count; index++) {
    const section = index - (index % 10);
    const [path, link] =
      index === section
        ? [`${section}.md`, `${section}/${index + 1}.md`]
        : [`${section}/${index}.md`, `../${section}.md`];
    const { title, text } = generateDocument(index);
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), `# ${title}\n\n${text}\n\nSee [more](${link}).\n`);
  }
  return root;
}

async function costsOf(pages: number): Promise<Map<string, Cost>> {
  await using kit = await launchKit('--sandbox');
  const { id } = JSON.parse(await call(`${kit.url}/v1/collections`, { name: 'Bench' })).data;
  const [source, copy] = [writePages(pages), scratchFolder()];
  const runs = {
    'A first `publish`': ['publish', source],
    'A `publish` with nothing to do': ['publish', source],
    'A first `export`': ['export', copy],
    'An `export` with nothing to do': ['export', copy],
  };
  const costs = new Map<string, Cost>();
  for (const [name, command] of Object.entries(runs)) {
    const args = [`--import=data:text/javascript,${encodeURIComponent(meter)}`, cliPath, ...command];
    const env = { ...process.env, BRAINFISH_TOKEN: 'bf_api_demo' };
    const started = performance.now();
    const { stderr } = await promisify(execFile)(
      process.execPath,
      [...args, `--url=${kit.url}`, `--collection=${id}`],
      { env },
    );
    costs.set(name, { time: performance.now() - started, ...JSON.parse(stderr.trim().split('\n').at(-1) ?? '') });
  }
  return costs;
}

/** Whether `publish` and `export` cost no more than in proportion to the pages. */
export async function* publish(): AsyncIterable<Finding> {
  const [few, many] = [await costsOf(sized(500)), await costsOf(sized(5000))];
  for (const [run, cost] of many) {
    for (const [measure, unit] of Object.entries(units) as [keyof Cost, string][]) {
      const pair: [number, number] = [cost[measure], few.get(run)?.[measure] ?? Number.NaN];
      yield ratio(`${run}, 5,000 pages against 500: ${measure}`, pair, unit, 'at most', 12);
    }
  }
}
