import { PassThrough, type Transform } from 'node:stream';
import zlib from 'node:zlib';
import type { Request, Response } from 'express';
import { invalidField, isRefusal } from '../../core/basics/errors.ts';
import type { BodyBudget } from '../../core/bodies/budget.ts';
import {
  type BodyRules,
  type BodySource,
  type JsonBody,
  noBody,
  readJson,
  unsupportedEncoding,
} from '../../core/bodies/read-json.ts';
import type { OpenRequests } from '../../core/open-requests.ts';
import { yieldToEventLoop } from '../basics/event-loop.ts';

const longestSilenceSeconds = 20;

const decoders = new Map<string, (() => Transform) | undefined>([
  ['identity', () => new PassThrough()],
  ['gzip', zlib.createGunzip],
  ['x-gzip', zlib.createGunzip],
  ['deflate', zlib.createInflate],
  ['br', zlib.createBrotliDecompress],
  // Node 20 has none.
  ['zstd', Reflect.get(zlib, 'createZstdDecompress')],
]);

async function* chunksOf(request: Request, response: Response, encoding: string): AsyncIterable<Uint8Array> {
  const decoder = decoders.get(encoding)?.();
  if (!decoder) throw unsupportedEncoding();
  const cutShort = (): unknown => decoder.destroy(invalidField('body', 'was cut short', 'incomplete'));
  const silence = setTimeout(() => {
    response.setHeader('Connection', 'close');
    decoder.destroy(invalidField('body', `stopped arriving for ${longestSilenceSeconds} seconds`, 'incomplete'));
  }, longestSilenceSeconds * 1000);
  if (request.destroyed) cutShort();
  request.once('error', cutShort);
  try {
    // Through a stream of its own, because to stop iterating the request would close the connection unanswered.
    for await (const chunk of request.pipe(decoder)) {
      yield chunk;
      silence.refresh();
    }
  } catch (error) {
    throw isRefusal(error) ? error : invalidField('body', 'is not valid JSON', 'syntax');
  } finally {
    clearTimeout(silence);
    request.unpipe(decoder).resume();
  }
}

/** Undefined when the request has no body. */
export function bodySourceOf(request: Request, response: Response): BodySource | undefined {
  const { 'content-type': contentType, 'content-length': length, 'content-encoding': sent } = request.headers;
  if (request.headers['transfer-encoding'] === undefined && !(Number(length) > 0)) return undefined;
  const encoding = sent?.toLowerCase() || 'identity';
  return {
    contentType,
    knownBytes: encoding === 'identity' && length ? Number(length) : undefined,
    chunks: () => chunksOf(request, response, encoding),
    yieldToEventLoop,
    clientGone(): AbortSignal {
      const gone = new AbortController();
      if (response.destroyed) gone.abort();
      response.once('close', () => gone.abort());
      return gone.signal;
    },
  };
}

interface Bounds {
  budget?: BodyBudget;
  openRequests?: OpenRequests;
}

/** Does some work with the JSON body in `request.body`, which is undefined when none was sent. */
export async function withJsonBody<Result>(
  [request, response]: [Request, Response],
  { budget, openRequests, ...rules }: BodyRules & Bounds,
  work: () => Promise<Result>,
): Promise<Result> {
  const source = bodySourceOf(request, response);
  const read = async (): Promise<JsonBody> => (source ? readJson(source, rules, budget) : noBody);
  const { value, release } = await (openRequests?.hold(response.locals.exchange, rules.caller, read) ?? read());
  request.body = value;
  try {
    return await work();
  } finally {
    // The connection keeps the request for as long as the client takes to read the answer.
    request.body = undefined;
    release();
  }
}
