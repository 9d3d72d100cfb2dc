import { once } from 'node:events';
import { type ClientRequest, request } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Libsql from 'libsql';
import type { Finding } from './measure.ts';
import { call, credentials, demoId, launchKit, type Subject, scratchFolder, send } from './servers.ts';

type Outcome = Pick<Finding, 'measured' | 'isMet'>;

/** Fills one of the server's queues or lists, and says what became of it. */
export interface Flood {
  limit: string;
  target: string;
  run(kit: Subject, folder: string): Promise<Outcome>;
}

const collectionId = demoId(501);
const mostResidentMegabytes = 640;

/** A request on a connection of its own, whose response is never read. */
function unread(url: string, body?: string): ClientRequest {
  const headers = { ...credentials, 'content-type': 'application/json' };
  return request(url, { method: body ? 'POST' : 'GET', agent: false, headers })
    .on('response', (response) => response.on('error', () => {}))
    .on('error', () => {})
    .end(body);
}

async function peakMegabytes(kit: Subject, work: () => Promise<unknown>): Promise<number> {
  let peak = 0;
  const sample = (): void => {
    if (kit.isRunning()) peak = Math.max(peak, kit.residentMegabytes());
  };
  const timer = setInterval(sample, 200);
  await work().finally(() => clearInterval(timer));
  sample();
  return Math.round(peak);
}

function abandonedWrites(limit: string, count: number, fields: object): Flood {
  return {
    limit,
    target: `None applied, under ${mostResidentMegabytes} MB`,
    async run(kit: Subject, folder: string): Promise<Outcome> {
      const documents = async (): Promise<number> => JSON.parse(await call(`${kit.url}/v1/documents`)).pagination.total;
      const before = await documents();
      const longWrite = new Libsql(join(folder, 'brainkit.db'));
      longWrite.exec('begin immediate');
      let refused = 0;
      const peak = await peakMegabytes(kit, async () => {
        const body = JSON.stringify({ collectionId, ...fields });
        const sent: ClientRequest[] = [];
        while (sent.length < count) {
          const one = unread(`${kit.url}/v1/documents`, body).on('response', () => refused++);
          sent.push(one);
          await once(one, 'finish');
        }
        await setTimeout(5000);
        for (const one of sent) one.destroy();
        await setTimeout(2000);
      });
      longWrite.exec('rollback');
      longWrite.close();
      // It queues behind any write that still waits.
      await call(`${kit.url}/v1/collections`, { name: 'Last' });
      const applied = (await documents()) - before;
      const measured = `${refused} refused at once, ${applied} applied; ${peak} MB resident`;
      return { measured, isMet: applied === 0 && peak < mostResidentMegabytes };
    },
  };
}

function stalledReaders(limit: string, path: string, body?: object): Flood {
  return {
    limit,
    target: `All cut off or refused, under ${mostResidentMegabytes} MB`,
    async run(kit: Subject): Promise<Outcome> {
      for (let count = 0; count < 4; count++) {
        await call(`${kit.url}/v1/documents`, { collectionId, title: 'a'.repeat(2_000_000) });
      }
      const sent = Array.from({ length: 100 }, () => unread(kit.url + path, JSON.stringify(body)));
      const responses = Promise.all(sent.map(async (one) => (await once(one, 'response').catch(() => []))[0]));
      const peak = await peakMegabytes(kit, () => responses.then(() => setTimeout(35_000)));
      const outcomes = await Promise.all(
        (await responses).map(async (response) => {
          if (response?.statusCode === 429) return 'refused';
          if (response && !response.destroyed) await once(response.resume(), 'close').catch(() => {});
          return response?.complete ? 'kept' : 'cut off';
        }),
      );
      const [refused, cutOff, kept] = ['refused', 'cut off', 'kept'].map(
        (kind) => outcomes.filter((outcome) => outcome === kind).length,
      );
      const measured = `${refused} refused, ${cutOff} cut off, ${kept} still held after 35 s; ${peak} MB resident`;
      return { measured, isMet: kept === 0 && peak < mostResidentMegabytes };
    },
  };
}

const demoAgents = 5;

function growingList(limit: string, first: object[], agent: object): Flood {
  return {
    limit,
    target: 'Linear within 1.5×; one more is refused',
    async run(kit: Subject): Promise<Outcome> {
      const url = `${kit.url}/v2/agents`;
      for (const one of first) await call(url, one);
      let count = demoAgents + first.length;
      const times: number[] = [];
      let length = 0;
      for (const size of [1250, 2500, 5000]) {
        for (; count < size; count++) await call(url, agent);
        let fastest = Number.POSITIVE_INFINITY;
        for (let round = 0; round < 3; round++) {
          const started = performance.now();
          length = (await call(url)).length;
          fastest = Math.min(fastest, performance.now() - started);
        }
        times.push(Math.round(fastest));
      }
      const peak = await peakMegabytes(kit, () => Promise.all(Array.from({ length: 8 }, () => send(url))));
      const { status } = await send(url, { body: JSON.stringify(agent) });
      const [quarter = 0, , whole = 0] = times;
      const size = `${Math.round(length / 2 ** 20)} MB`;
      const measured = `${times.join(', ')} ms, for ${size} at most; ${peak} MB resident for eight at once. One more: ${status}`;
      return { measured, isMet: whole <= quarter * 4 * 1.5 && status === 400 };
    },
  };
}

const servers = (count: number, args: string[]): object[] =>
  Array.from({ length: count }, (_, index) => ({ name: `s${index}`, command: 'a', args }));
const ordinaryAgent = { title: 'a', instructions: 'a'.repeat(3800) };
const largeAgents = [
  ...Array(16).fill({ title: 'a', instructions: 'a'.repeat(1_000_000) }),
  ...Array(16).fill({ title: 'a', mcp_servers: servers(30, ['a'.repeat(32_768)]) }),
];
const listCall = {
  jsonrpc: '2.0',
  id: 1,
  method: 'tools/call',
  params: { name: 'brainfish_list_documents', arguments: { limit: 100 } },
};

export const floods: Flood[] = [
  abandonedWrites('950 waiting creates of 20,000 `{}` each, whose callers hang up', 950, { a: Array(20_000).fill({}) }),
  abandonedWrites('6,000 small waiting creates, whose callers hang up', 6000, { title: 'a' }),
  stalledReaders('100 readers that never read a list of 7.7 MB', '/v1/documents?limit=100'),
  stalledReaders('100 readers that never read that list over MCP', '/mcp', listCall),
  growingList('`listAgents` with 1,250, 2,500 and 5,000 agents of 4 kB', [], ordinaryAgent),
  growingList('`listAgents` likewise, with the 16 MB limits full and 8 kB an agent', largeAgents, {
    ...ordinaryAgent,
    mcp_servers: servers(3, ['a'.repeat(1200)]),
  }),
];

export async function runFlood({ limit: measure, target, run }: Flood, env: NodeJS.ProcessEnv): Promise<Finding> {
  const folder = scratchFolder();
  await using kit = await launchKit(`--data=${folder}`, { env });
  const outcome = await run(kit, folder).catch((error) => ({
    measured: kit.isRunning() ? `**Failed:** ${String(error).slice(0, 200)}` : '**Crashed**',
    isMet: false,
  }));
  return { measure, target, ...outcome };
}
