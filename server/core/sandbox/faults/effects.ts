import type { DocumentedError } from '../../../../openapi/lib/operations.ts';
import { type FieldIssue, type Refusal, VerbatimError } from '../../basics/errors.ts';
import type { Call } from '../../core.ts';
import { formatEvent, jsonType, type Reply, type StreamPart } from '../../handlers.ts';
import type { Runtime } from '../../runtime.ts';
import type { Fault, GatewayStatus } from './plan.ts';
import { eventsOf, type ScriptedAnswer } from './scripted.ts';
import type { Waits } from './waits.ts';

const retryAfterSeconds = 1;
const gatewayReasons: Record<GatewayStatus, string> = { 502: 'Bad Gateway', 503: 'Service Unavailable' };

/** Sets the headers that such a reply has when it is real, and then the reply's own. */
function setHeaders({ api, operation, exchange }: Call, reply: Reply, runtime: Runtime): void {
  const { status, headers: own = {} } = reply;
  const headers: Record<string, string> = status === 401 ? { 'WWW-Authenticate': 'Bearer' } : {};
  if (operation.responses[status]?.headers?.['Retry-After']) {
    const [, given] = Object.entries(own).find(([name]) => /^retry-after$/i.test(name)) ?? [];
    headers['Retry-After'] = given ?? String(retryAfterSeconds);
  }
  const further = api.headersLike?.({ ...reply, headers }, operation, runtime);
  for (const [name, value] of [headers, further ?? {}, own].flatMap((set) => Object.entries(set))) {
    exchange.connection.setHeader(name, value);
  }
}

/** The refusal that the spec's example shows, so that the API's own renderer answers it like a real one. */
export function documentedRefusal(
  call: Call,
  example: DocumentedError,
  issue: FieldIssue | undefined,
  runtime: Runtime,
): Refusal {
  const { status, value: body } = example;
  setHeaders(call, { status, body }, runtime);
  return call.api.refusalLike?.(example, issue) ?? new VerbatimError(status, { body });
}

/** A load balancer's page. It has none of the API's headers. */
export function gatewayPage({ operation, exchange }: Call, status: GatewayStatus): Reply {
  const ofApi = Object.values(operation.responses).flatMap(({ headers = {} }) => Object.keys(headers));
  for (const name of new Set(ofApi)) exchange.connection.removeHeader(name);
  exchange.requestId = undefined;
  exchange.connection.setHeader('Content-Type', 'text/html; charset=utf-8');
  const title = `${status} ${gatewayReasons[status]}`;
  const text = `<html>\n<head><title>${title}</title></head>\n<body><h1>${title}</h1></body>\n</html>\n`;
  return { status, text };
}

async function* streamOf(events: object[]): AsyncIterable<object> {
  yield* events;
}

export function scriptedReply(call: Call, answer: ScriptedAnswer, runtime: Runtime): Reply {
  const { status, body } = answer;
  const events = eventsOf(answer, call);
  const isText = typeof body === 'string';
  if (!events && body !== undefined) {
    call.exchange.connection.setHeader('Content-Type', isText ? 'text/plain; charset=utf-8' : jsonType);
  }
  setHeaders(call, answer, runtime);
  return events
    ? { status, events: streamOf(events) }
    : { status, body, text: isText ? body : (JSON.stringify(body) ?? '') };
}

function halvesOf(event: StreamPart): string[] {
  const characters = [...formatEvent(event)];
  const middle = Math.floor(characters.length / 2);
  return [characters.slice(0, middle).join(''), characters.slice(middle).join('')];
}

/** Pauses between a stream's events, splits them, and for a drop ends it after its first piece of content. */
export function editEvents({ api, exchange }: Call, { chunkDelayMs, splitEvents, drop }: Fault, waits: Waits): void {
  const pause = async (): Promise<void> => (chunkDelayMs ? waits.wait(chunkDelayMs, exchange) : undefined);
  async function* edited(events: AsyncIterable<StreamPart>): AsyncIterable<StreamPart> {
    let isFirst = true;
    for await (const event of events) {
      for (const part of splitEvents ? halvesOf(event) : [event]) {
        if (!isFirst) await pause();
        isFirst = false;
        yield part;
        waits.throwIfEnded();
      }
      if (drop && (api.isContentEvent?.(Object(event)) ?? true)) return await pause();
    }
  }
  exchange.editReply = (reply) => (reply.events ? { ...reply, events: edited(reply.events) } : reply);
}
