import * as bundled from 'brainkit-sandbox';
import { createSandbox, demoSeed, type Fault, type Sandbox, type Seed } from 'brainkit-sandbox';
import { sandboxHandlers } from 'brainkit-sandbox/msw';
import {
  type BrainfishClient,
  collectAnswer,
  createBrainfishClient,
  isApiError,
  type OrchestrationClient,
  syncCatalog,
} from 'brainkit-sdk';
import { queryOptionsFor } from 'brainkit-sdk/query';
import { setupWorker } from 'msw/browser';
import { setupServer } from 'msw/node';

const seed: Seed = {
  ...demoSeed(),
  teams: [{ name: 'Acme', collections: [{ name: 'A', documents: [{ generate: 5 }] }] }],
};
const fault: Fault = { operationId: 'getDocument', match: { id: 'a' }, code: 'not_found' };

export async function use(): Promise<(string | undefined)[]> {
  const sandbox: Sandbox = await createSandbox({ seed });
  setupServer(...sandboxHandlers(sandbox));
  setupWorker(...sandboxHandlers(createSandbox()));
  await sandbox.fail(fault);
  // @ts-expect-error that operation has no such error
  await sandbox.fail({ operationId: 'listCollections', code: 'not_found' });
  // @ts-expect-error a team needs a name
  await createSandbox({ seed: { teams: [{}] } });

  // Both copies of the SDK take the sandbox's clients.
  const client: BrainfishClient = sandbox.brainfish;
  sandbox.brainbase satisfies OrchestrationClient;
  await bundled.syncCatalog(sandbox.brainfish, { name: 'a', files: [] });
  (await sandbox.brainfish.raw.GET('/v1/collections')).data?.data[0]?.name satisfies string | undefined;
  // @ts-expect-error there is no such path
  await sandbox.brainfish.raw.GET('/v1/other');
  createBrainfishClient({ token: 't', fetch: sandbox.fetch });
  await syncCatalog(sandbox.brainfish, { name: 'a', files: [] });
  await bundled.collectAnswer(client.generateAnswer({ query: 'q' }));
  await collectAnswer(sandbox.brainfish.generateAnswer({ query: 'q' }));
  const query = queryOptionsFor(sandbox.brainfish).searchDocuments({ query: 'q' });
  try {
    return (await query.queryFn(new AbortController())).data.map((hit) => hit.title);
  } catch (error) {
    return isApiError(error, 'not_found') ? [error.requestId] : [];
  }
}

export const asFetch = (sandbox: Sandbox): typeof fetch => sandbox.fetch;
