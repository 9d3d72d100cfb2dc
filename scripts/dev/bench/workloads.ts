import autocannon from 'autocannon';
import type { HttpMethod } from '../../../openapi/lib/document.ts';
import { apiNames, loadSpec } from '../../../openapi/lib/node/specs.ts';
import { listOperations } from '../../../openapi/lib/operations.ts';
import { sampleHeaders, sampleRequest } from '../../../openapi/lib/samples.ts';

export interface WorkloadRequest {
  method: Uppercase<HttpMethod>;
  path: string;
  headers: Record<string, string>;
  /** Gives the body of each new request. */
  nextBody?(): string;
}

const operations = apiNames
  .map(loadSpec)
  .flatMap((spec) => listOperations(spec).map((operation) => ({ spec, operation })));
let writes = 0;

/** The docs' sample of an operation. `changeOf` replaces its body, so that no write leaves the data as it was. */
function sample(operationId: string, changeOf?: (count: number) => object): WorkloadRequest {
  const found = operations.find(({ operation }) => operation.operationId === operationId);
  if (!found) throw new Error(`No spec has the operation ${operationId}`);
  const { spec, operation } = found;
  const { path, headers, body } = sampleRequest(spec, operation);
  return {
    method: operation.method.toUpperCase() as Uppercase<HttpMethod>,
    path,
    headers: { ...sampleHeaders(spec, operation), ...headers, ...(body && { 'content-type': 'application/json' }) },
    ...(body && { nextBody: () => JSON.stringify(changeOf ? changeOf(++writes) : body) }),
  };
}

/** Four reads of each API. */
export const readWorkload: WorkloadRequest[] = [
  'listMcpServers',
  'listDocuments',
  'listInheritedMcpServers',
  'getDocument',
  'getAgent',
  'listCollections',
  'getOrchestration',
  'searchDocuments',
].map((operationId) => sample(operationId));

const articleText = 'Open Settings, choose Security, and follow the link that we send you. '.repeat(14);

/** One request in five is a write. They are updates, so the store is the same size in every round. */
export const mixedWorkload: WorkloadRequest[] = [
  ...readWorkload.slice(0, 4),
  sample('updateMcpServer', (count) => ({ args: [`--revision=${count}`] })),
  ...readWorkload.slice(4),
  sample('updateDocument', (count) => ({ text: `${articleText}Revision ${count}.` })),
];

const connections = 16;

/** Sends a workload over and over, with the connections shared among the servers. Any failure ends the benchmark. */
export async function requestsPerSecond(
  servers: { url: string }[],
  workload: WorkloadRequest[],
  length: { duration: number } | { amount: number },
): Promise<number> {
  const load = async ({ url }: { url: string }): Promise<number> => {
    const { requests, duration, non2xx, errors, statusCodeStats } = await autocannon({
      url,
      connections: connections / servers.length,
      requests: workload.map(({ nextBody, ...request }) => ({
        ...request,
        ...(nextBody && { setupRequest: (next: autocannon.Request) => ({ ...next, body: nextBody() }) }),
      })),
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
