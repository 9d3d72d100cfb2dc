import type { Sandbox } from 'brainkit-sandbox';
import { type HttpHandler, HttpResponse, http, type RequestHandler } from 'msw';
import { type SetupServer, setupServer } from 'msw/node';
import type { Sample } from './samples.ts';
import { type Recording, successOf } from './servers.ts';

const origin = 'http://localhost';

/** Makes a call that must succeed, and reads its answer. */
export async function fetchSample(
  send: Sandbox['fetch'],
  { path, method, headers, body }: Sample,
): Promise<Recording['answer']> {
  const response = await send(origin + path, { method, headers, body: body ?? null });
  const contentType = response.headers.get('content-type') ?? 'text/plain';
  return successOf(path, { status: response.status, contentType, text: await response.text() });
}

/** What a test without the sandbox has: a handler that gives one answer, whatever it is asked. */
export function fixedHandler({ operation, path, answer: { status, contentType, text } }: Recording): HttpHandler {
  const data = contentType.startsWith('application/json') ? JSON.parse(text) : undefined;
  return http[operation.method](origin + path, () =>
    data ? HttpResponse.json(data, { status }) : new HttpResponse(text || null, { status }),
  );
}

/** MSW listens only during the job, because it also catches the requests that are meant for a server. */
export async function underMsw<Result>(
  handlers: RequestHandler[],
  job: (mock: SetupServer) => Promise<Result>,
): Promise<Result> {
  const mock = setupServer(...handlers);
  mock.listen({ onUnhandledRequest: 'error' });
  return job(mock).finally(() => mock.close());
}
