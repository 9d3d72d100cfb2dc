import { createSandbox } from 'brainkit-sandbox';
import type { Operation } from '../../../../openapi/lib/operations.ts';
import { type DataSet, dataSets } from '../data-sets.ts';
import { type Finding, percentile, shown, sized } from '../measure.ts';
import { adminUrl, scratchDatabase, withoutPostgres } from '../postgres.ts';
import { operations as allOperations } from '../samples.ts';
import { launchKit, launchPlainExpress, launchPrism, launchSteady } from '../servers.ts';
import { fixedMsw, mcp, mockServer, type Pass, rest, sandboxFetch, sandboxUnderMsw, type Times } from './interfaces.ts';
import { phases, recordAll } from './set-up.ts';

/** What each interface is compared with. Plain Express and Steady show the ceiling. */
const peers = {
  '`sandbox.fetch`': 'fixed MSW',
  'under MSW': 'fixed MSW',
  '`serve --sandbox`': 'Prism',
  SQLite: 'Prism',
  PostgreSQL: 'Prism',
  MCP: 'SQLite',
  'plain Express': 'Prism',
  Steady: 'Prism',
} as const;

type Interface = keyof typeof peers | (typeof peers)[keyof typeof peers];

interface Comparison {
  name: string;
  peer: string;
  data: string;
  operationId: string;
  ms: number;
  ratio: number;
}

const rounds = sized(16);

/** Each interface's median times. They take turns, and the first half of the rounds only warms up. */
async function medians(passes: [string, Pass][]): Promise<Map<string, Times>> {
  const entrants = passes.map(([name, pass]) => ({ name, pass, kept: [] as Times[] }));
  for (const operations of phases) {
    for (let round = 0; round < rounds; round++) {
      for (const { pass, kept } of entrants) {
        const times = await pass(operations, round);
        if (round >= Math.floor(rounds / 2)) kept.push(times);
      }
    }
  }
  const medianOf = (kept: Times[], { operationId }: Operation): [string, number] => [
    operationId,
    percentile(
      kept.flatMap((times) => times.get(operationId) ?? []),
      0.5,
    ),
  ];
  return new Map(entrants.map(({ name, kept }) => [name, new Map(allOperations.map((one) => medianOf(kept, one)))]));
}

async function timesOn(data: DataSet): Promise<Map<string, Times>> {
  const flags = [data.seedFlag];
  const recordings = await recordAll(data);
  await using direct = await createSandbox({ seed: data.seed });
  await using behindMsw = await createSandbox({ seed: data.seed });
  await using sandboxServer = await launchKit('--sandbox', { flags });
  await using sqlite = await launchKit(undefined, { flags });
  await using forMcp = await launchKit(undefined, { flags });
  await using database = adminUrl ? await scratchDatabase(adminUrl) : undefined;
  await using postgres = await database?.launchKit(flags);
  await using prism = await launchPrism();
  await using plain = await launchPlainExpress(recordings);
  await using steady = await launchSteady();
  const passes: Record<Interface, Pass | undefined> = {
    '`sandbox.fetch`': sandboxFetch(direct),
    'under MSW': sandboxUnderMsw(behindMsw),
    'fixed MSW': fixedMsw(recordings),
    '`serve --sandbox`': rest(sandboxServer),
    SQLite: rest(sqlite),
    PostgreSQL: postgres && rest(postgres),
    MCP: mcp(forMcp),
    Prism: mockServer(prism, recordings),
    'plain Express': mockServer(plain, recordings),
    // Steady pauses between the events of a stream.
    Steady:
      steady &&
      mockServer(
        steady,
        recordings.filter(({ operation }) => !operation['x-events']),
      ),
  };
  return await medians(Object.entries(passes).flatMap(([name, pass]) => (pass ? [[name, pass]] : [])));
}

function comparisonsOf(data: string, times: Map<string, Times>): Comparison[] {
  return Object.entries(peers).flatMap(([name, peer]) =>
    [...(times.get(name) ?? [])]
      .map(([operationId, ms]) => ({
        name,
        peer,
        data,
        operationId,
        ms,
        ratio: ms / Number(times.get(peer)?.get(operationId)),
      }))
      .filter(({ ratio }) => !Number.isNaN(ratio)),
  );
}

/** Groups keep the order of their first members, so the group with the worst ratio comes first. */
function grouped(worstFirst: Comparison[], keyOf: (comparison: Comparison) => string): [string, Comparison[]][] {
  const groups = new Map<string, Comparison[]>();
  for (const one of worstFirst) groups.set(keyOf(one), [...(groups.get(keyOf(one)) ?? []), one]);
  return [...groups];
}

const figure = ({ ratio, ms }: Comparison): string => `${ratio.toFixed(2)}× (${shown(ms)} ms)`;

/** Every operation through every interface: a row for each interface, and then one for each operation. */
export async function operations(): Promise<Finding[]> {
  const all: Comparison[] = [];
  for (const data of dataSets()) all.push(...comparisonsOf(data.name, await timesOn(data)));
  all.sort((a, b) => b.ratio - a.ratio);
  const byInterface = grouped(all, ({ name, peer, data }) => `Time of a call: ${name} against ${peer}, on ${data}`);
  const byOperation = grouped(all, ({ operationId, data }) => `\`${operationId}\`, on ${data}`);
  return [
    ...(adminUrl ? [] : [withoutPostgres]),
    ...byInterface.map(([measure, group]) => {
      const [worst, median] = [group[0], group[group.length >> 1]] as [Comparison, Comparison];
      return { measure, measured: `median ${figure(median)}, worst ${figure(worst)} for \`${worst.operationId}\`` };
    }),
    ...byOperation.map(([measure, group]) => ({
      measure,
      measured: group.map((one) => `${one.name} ${figure(one)}`).join(', '),
    })),
  ];
}
