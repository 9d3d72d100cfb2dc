import autocannon from 'autocannon';
import { changingBodies, type Sample, sample } from './samples.ts';

/** Four reads of each API. */
export const readWorkload: Sample[] = [
  'listMcpServers',
  'listDocuments',
  'listInheritedMcpServers',
  'getDocument',
  'getAgent',
  'listCollections',
  'getOrchestration',
  'searchDocuments',
].map((operationId) => sample(operationId));

/** One request in five is a write. They are updates, so the store is the same size in every round. */
export const mixedWorkload: Sample[] = [
  ...readWorkload.slice(0, 4),
  sample('updateMcpServer'),
  ...readWorkload.slice(4),
  sample('updateDocument'),
];

const connections = 16;
let writes = 0;

function requestOf({ operation, method, path, headers, body }: Sample): autocannon.Request {
  const bodyOf = changingBodies[operation.operationId];
  const setupRequest = (next: autocannon.Request): autocannon.Request => ({
    ...next,
    body: JSON.stringify(bodyOf?.(++writes)),
  });
  return { method, path, headers, body, ...(bodyOf && { setupRequest }) };
}

/** Sends a workload over and over, with the connections shared among the servers. Any failure ends the benchmark. */
export async function requestsPerSecond(
  servers: { url: string }[],
  workload: Sample[],
  length: { duration: number } | { amount: number },
): Promise<number> {
  const load = async ({ url }: { url: string }): Promise<number> => {
    const { requests, duration, non2xx, errors, statusCodeStats } = await autocannon({
      url,
      connections: connections / servers.length,
      requests: workload.map(requestOf),
      // autocannon notices the end only when it takes a sample.
      sampleInt: 100,
      ...length,
    });
    if (non2xx + errors > 0) {
      throw new Error(`${non2xx + errors} requests to ${url} failed. By status: ${JSON.stringify(statusCodeStats)}`);
    }
    return requests.total / duration;
  };
  return (await Promise.all(servers.map(load))).reduce((sum, rate) => sum + rate);
}
