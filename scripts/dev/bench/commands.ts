import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { prose } from './corpus.ts';
import { type DataSet, dataSets } from './data-sets.ts';
import { comparison, type Finding, percentile, timings } from './measure.ts';
import { recordAll } from './operations/set-up.ts';
import {
  cliPath,
  demoId,
  launchGateway,
  launchKit,
  launchMock,
  type Recording,
  runNode,
  scratchFolder,
} from './servers.ts';

const env = { ...process.env, BRAINBASE_TOKEN: 'bbpat_demo_publish', BRAINFISH_TOKEN: 'bf_api_demo' };
const demoArticles = 20;

function harEntry(url: string, { method, path, headers, body, answer }: Recording): object {
  const pairs = (all: object): object[] => Object.entries(all).map(([name, value]) => ({ name, value }));
  const { status, contentType, text } = answer;
  return {
    startedDateTime: new Date().toISOString(),
    time: 1,
    request: { method, url: url + path, headers: pairs(headers), postData: body && { text: body } },
    response: { status, headers: pairs({ 'content-type': contentType }), content: { text } },
  };
}

/** A folder with the files that the commands read, as many as the data set calls for. */
function workFolder(data: DataSet, url: string, recordings: Recording[]): string {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'pages'));
  for (let page = 0; page < demoArticles * data.factor; page++) {
    writeFileSync(join(folder, 'pages', `${page}.md`), `# Page ${page}\n\n${prose(1000)}\n`);
  }
  const servers = Array.from({ length: data.factor }, (_, index) => [`files-${index}`, { command: 'files-mcp' }]);
  writeFileSync(join(folder, '.mcp.json'), JSON.stringify({ mcpServers: Object.fromEntries(servers) }));
  const entries = recordings
    .filter(({ operation }) => operation['x-origin'] === 'vendor')
    .map((one) => harEntry(url, one));
  const log = { version: '1.2', entries: Array(data.factor).fill(entries).flat() };
  writeFileSync(join(folder, 'app.har'), JSON.stringify({ log }));
  return folder;
}

/** Each command's time, by name. Most change something, so each runs once. */
async function timesOn(data: DataSet, recordings: Recording[]): Promise<Map<string, number>> {
  const times = new Map<string, number>();
  const store = `--data=${scratchFolder()}`;
  await using kit = await launchKit(store, { flags: [data.seedFlag] });
  times.set('serve --seed', kit.firstAnswerMs);
  const cwd = workFolder(data, kit.url, recordings);
  const run = async (name: string, ...args: string[]): Promise<string> => {
    const startedAt = performance.now();
    const output = await runNode([cliPath, ...name.split(' '), ...args], { cwd, env });
    times.set(name, performance.now() - startedAt);
    return output;
  };
  const started = {
    'serve --sandbox': () => launchKit('--sandbox', { flags: [data.seedFlag] }),
    gateway: () => launchGateway(kit.url),
    mock: launchMock,
  };
  const url = `--url=${kit.url}`;
  await run('verify', url, '--demo');
  await run('check', url, 'app.har');
  await run('docs');
  await run('agent pull', url, `--agent=${demoId(202)}`);
  await run('agent status', url);
  await run('agent push', url);
  await run('mcp list', url);
  await run('mcp apply', url, '.mcp.json', `--orchestration=${demoId(102)}`);
  await run('export', url, 'exported');
  await run('publish', url, 'pages', `--collection=${demoId(503)}`);
  await run('token create', store, '--owner=Benchmark');
  const [tokenId = ''] = /^\S+(?=.*\bpat\b)/m.exec(await run('token list', store)) ?? [];
  for (const [name, launch] of Object.entries(started)) {
    await using server = await launch();
    times.set(name, server.firstAnswerMs);
  }
  await kit.stop();
  await run('token revoke', store, tokenId);
  await run('key rotate', store);
  return times;
}

/** Each command to its exit, or to its first answer if it is a server. The slowest comes first. */
export async function commands(): Promise<Finding[]> {
  const emptyMs = percentile(await timings(5, () => runNode(['--eval', '0'])), 0.5);
  const rows: { measure: string; ms: number }[] = [];
  const sets = dataSets();
  const recordings = await recordAll(sets[0]);
  for (const data of sets) {
    for (const [name, ms] of await timesOn(data, recordings)) {
      rows.push({ measure: `\`brainkit ${name}\` on ${data.name}, against an empty Node program`, ms });
    }
  }
  return rows.sort((a, b) => b.ms - a.ms).map(({ measure, ms }) => comparison(measure, [ms, emptyMs], 'ms'));
}
