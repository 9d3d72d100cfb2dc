import { collectAnswer, createBrainfishClient, isBrainfishError } from 'brainkit-sdk';
import { queryOptionsFor } from 'brainkit-sdk/query';
import { checkResponses } from 'brainkit-sdk/validate';

const failureOf = (call) =>
  call.then(
    () => new Error('The call succeeded'),
    (error) => error,
  );

/** What every runtime must do. `target` is JSON: a sandbox where `getCatalog` is slow and `listCatalogs` drops, and a closed port. */
export async function runScenario(target, runtimeOptions = {}) {
  const { baseUrl, closedUrl } = JSON.parse(target);
  const options = { token: 'bf_api_demo', agentKey: 'agent_demo', validate: checkResponses(), ...runtimeOptions };
  const client = createBrainfishClient({ ...options, baseUrl, headers: new Headers({ 'x-trace': 'scenario' }) });
  const { signal } = new AbortController();

  const { data, requestId } = await client.listCollections({ limit: 2 }, { signal }).withResponse();
  const ids = [];
  for await (const { id } of client.listDocuments.all({ limit: 7 })) ids.push(id);
  const { pagination } = await queryOptionsFor(client).listDocuments().queryFn({ signal });

  const { answer } = await collectAnswer(client.generateAnswer({ query: 'reset my password' }, { signal }));
  for await (const _ of client.generateAnswer({ query: 'reset my password' })) break;

  const missing = await failureOf(client.getDocument({ id: 'no-such-document' }));

  const slow = (callOptions) => failureOf(client.getCatalog({ id: ids[0] }, { retry: false, ...callOptions }));
  const late = await slow({ timeoutMs: 50 });
  const controller = new AbortController();
  setTimeout(() => controller.abort(), 50);
  const aborted = await slow({ signal: controller.signal });

  let attempts = 0;
  const offline = createBrainfishClient({ ...options, baseUrl: closedUrl, onRequest: () => attempts++ });
  const refused = await failureOf(offline.createCollection({ name: 'Lost' }, { retry: { baseDelayMs: 1 } }));

  const dropped = await failureOf(client.listCatalogs({}, { retry: { baseDelayMs: 1 } }));

  const stop = new Error('The host stops the render');
  const guest = createBrainfishClient({ ...options, baseUrl, fetch: () => Promise.reject(stop) });
  const stopped = await failureOf(guest.listCollections());

  return `OUTCOME ${JSON.stringify({
    page: [data.data.length, typeof requestId, ids.length > 7 && ids.length === pagination.total],
    stream: answer.includes('Forgot password'),
    error: [isBrainfishError(missing, 'getDocument'), missing.code],
    timeout: late.name,
    abort: aborted.name,
    refused: [refused.name, attempts, refused.outcomeUnknown],
    reads: [dropped.name, Boolean(dropped.cause), stopped === stop],
  })}`;
}
