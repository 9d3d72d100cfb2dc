import { demoId } from '../../../test/support/servers.ts';
import { createBrainfishClient, createOrchestrationClient, sweepFaults } from '../../index.ts';

export const collectionId = demoId(501);
export const documentId = demoId(601);
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const never = () => new Promise(() => {});
export const random = () => Math.random().toString(36).slice(2);
export const ignore = () => undefined;

/** Swallows one status, and throws any other error. */
export const tolerating = (status) => (error) => {
  if (error.status !== status) throw error;
};

/** The SDK as an app has it, with its retries. */
export function appClients({ url: baseUrl, fetch }) {
  return {
    brainfish: createBrainfishClient({ baseUrl, fetch, token: 'bf_api_demo' }),
    brainbase: createOrchestrationClient({ baseUrl, fetch, token: 'session_demo' }),
  };
}

/** A client on plain `fetch`. Its error has the status, and the wait that was asked for. */
export function plainClient(fetch, origin = 'https://sandbox.invalid') {
  return async (method, path, body?) => {
    const headers = { authorization: 'Bearer bf_api_demo', 'content-type': 'application/json' };
    const response = await fetch(`${origin}/v1${path}`, { method, headers, body: JSON.stringify(body) });
    if (response.ok) return (await response.json()).data;
    const waitMs = Number(response.headers.get('retry-after')) * 1000;
    throw Object.assign(new Error(`HTTP ${response.status}`), { status: response.status, waitMs });
  };
}

/** Reads an answer's stream on plain `fetch`. By default, it throws unless the answer is whole. */
export async function answerText(
  { fetch },
  { onCut = (error) => Promise.reject(error), needsEnd = true, joinsChunks = true } = {},
) {
  const response = await fetch('/v1/users/answer', {
    method: 'POST',
    headers: { authorization: 'Bearer bf_api_demo', 'content-type': 'application/json' },
    body: JSON.stringify({ query: 'How do I reset my password?' }),
  });
  if (!response.ok) throw Object.assign(new Error('No answer'), { status: 400 });
  const chunks = [];
  try {
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) chunks.push(chunk);
  } catch (error) {
    await onCut(error);
  }
  const lines = (joinsChunks ? [chunks.join('')] : chunks).flatMap((text) => text.match(/(?<=^data: ).*/gm) ?? []);
  const events = lines.map((line) => JSON.parse(line));
  if (needsEnd && !events.at(-1).complete) throw new Error('The answer ended early');
  return events.map(({ type, content }) => (type === 'content' ? content : '')).join('');
}

export const mayPass = ({ status = 500 }) => status === 429 || status >= 500;

/** Retries what may pass, after the wait that was asked for or a growing one. */
export async function retrying(step, attempts = 3) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await step();
    } catch (error) {
      if (!mayPass(error) || attempt === attempts) throw error;
      await sleep(error.waitMs || 100 * 2 ** attempt);
    }
  }
}

export const brief = ({ findings }) => [...new Set(findings.map(({ kind, operationId }) => `${kind} ${operationId}`))];
export const found = async (job, options?) => brief(await sweepFaults(job, options));
